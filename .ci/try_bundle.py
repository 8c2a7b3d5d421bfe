"""Try what resources/make/bundle.py has built: two trolls play a game in its window.

On Windows the installer is run first, into a temporary folder. Try it on a computer where Omkast
is not installed, since it takes over the Start menu entry and then removes it.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DIST = Path(__file__).resolve().parents[1] / "dist"
MOST_SECONDS = 180
GAME = {
    "format": "omkast",
    "version": 1,
    "game": "crazy",
    "players": [{"name": "Åsa", "computer": "easy"}, {"name": "Bjørn", "computer": "perfect"}],
    "moves": [],
}


def play(programs: Path, scratch: Path) -> None:
    """Open a new game in the window, wait until it has a winner, and save it as a PDF."""
    record, data, pdf = scratch / "game.omkast", scratch / "data", scratch / "game.pdf"
    record.write_text(json.dumps(GAME), "utf-8")

    def omkast(*words: str | Path) -> bytes:
        command = [programs / "omkast", *words, "--data-dir", data]
        return subprocess.run(command, capture_output=True).stdout

    deadline = time.monotonic() + MOST_SECONDS
    command: list[str | Path] = [programs / "omkast-gui", record, "--no-animation"]
    with subprocess.Popen([*command, "--data-dir", data]) as window:
        try:
            while b"Winner" not in omkast("show"):
                assert window.poll() is None, "the window has closed"
                assert time.monotonic() < deadline, "the game does not end"
                time.sleep(1)
        finally:
            window.kill()
    errors = data / "errors.log"
    assert not errors.exists(), errors.read_text("utf-8")
    omkast("export", "--to", pdf)
    assert pdf.read_bytes().startswith(b"%PDF"), "no PDF"


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder)
        if sys.platform == "win32":
            installed = scratch / "Omkast"
            # NSIS takes /D= last and without quotes, so this cannot be a list.
            subprocess.run(f'"{DIST / "Omkast-setup.exe"}" /S /D={installed}', check=True)
            play(installed, scratch)
            subprocess.run([installed / "uninstall.exe", "/S"], check=True)
        elif sys.platform == "darwin":
            play(DIST / "Omkast.app" / "Contents" / "MacOS", scratch)
        else:
            play(DIST / "omkast", scratch)
    print("A whole game was played.")


if __name__ == "__main__":
    main()
