#!/usr/bin/env python3
"""Run Omkast from this folder. The first use installs what it needs into .venv.

python3 run.py                  open the window; any arguments go to `omkast`
python3 run.py test [ARGS]      run the tests; any arguments go to pytest
"""

import sys

# Python 3.6 can parse this file, so that it gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write(f"omkast: Python 3.11 or later is needed; this is {sys.version.split()[0]}\n")
    sys.exit(2)

import ctypes
import os
import shutil
import subprocess
import tomllib
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "omkast-installed.txt"
"""What was installed, and for which Python. Empty while an install is under way."""
PIP_INSTALL: tuple[str | Path, ...] = (
    *(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
    # Without a wheel pip would try to compile, and fail after minutes with pages of errors.
    *("--only-binary=:all:", "--constraint", ROOT / "constraints.txt"),
)
NEWEST_PYTHON = (3, 15)
"""The last that the pinned Qt accepts."""

SUBCOMMANDS = {"show", "export", "names", "hint", "simulate", "backup", "restore"}
NO_WINDOW = {*SUBCOMMANDS, "--help", "-h", "--version"}

# What Qt takes from a Linux system, each with the Debian package that holds it.
DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
SOUND = {
    "libXrandr.so.2": "libxrandr2",
    "libpulse.so.0": "libpulse0",
    "libva-drm.so.2": "libva-drm2",
    "libva.so.2": "libva2",
}
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def say(message: str) -> None:
    print(f"omkast: {message}", file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    say(message)
    sys.exit(2)


def succeeds(*command: str | Path) -> bool:
    """Its output goes to standard error, so that `show --json` stays clean on first use."""
    return subprocess.run(command, stdout=sys.stderr).returncode == 0


def install_packages() -> bool:
    """Bring .venv up to date. Returns whether there was anything to do."""
    if sys.version_info[:2] > NEWEST_PYTHON:
        this, newest = ("{}.{}".format(*each) for each in (sys.version_info, NEWEST_PYTHON))
        fail(f"Python {this} is too new for the Qt that Omkast uses; use 3.11 to {newest}")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = project["dependencies"] + project["optional-dependencies"]["test"]
    pins = (ROOT / "constraints.txt").read_text("utf-8")
    python = f"Python {sys.version_info.major}.{sys.version_info.minor} on {sys.platform}\n"
    wanted = python + "\n".join([*packages, pins])
    installed = STAMP.read_text("utf-8") if STAMP.exists() else python
    if installed == wanted and PYTHON.exists():
        return False
    say(f"installing Qt and the other packages into {VENV}; this needs the network once")
    if not (installed.startswith(python) and any(PYTHON.parent.glob("pip*")) and PYTHON.exists()):
        if not find_spec("ensurepip"):
            fail("this Python cannot make a .venv; on Debian, run: sudo apt install python3-venv")
        if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            fail(f"{VENV} could not be made")
    STAMP.write_text("")
    if not succeeds(*PIP_INSTALL, *packages):
        fail("the install failed (pip says why above); run the same command to try again")
    STAMP.write_text(wanted, "utf-8")
    return True


def absent(libraries: dict[str, str]) -> dict[str, str]:
    missing = {}
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = package
    return missing


def has_font() -> bool:
    return any(any(Path(each).expanduser().rglob("*.[ot]t[fc]")) for each in FONT_FOLDERS)


def offer_libraries(window: bool, first_use: bool) -> None:
    """Whatever the answer, Omkast is started: it names the library that it cannot do without."""
    missing = absent(DRAWING | WINDOW if window else DRAWING)
    if not has_font():
        missing["a font"] = "fonts-dejavu-core"
    if window and (missing or first_use):
        missing |= {f"{name} (for sound)": package for name, package in absent(SOUND).items()}
    if not missing:
        return
    say("Qt lacks " + ", ".join(missing))
    if not shutil.which("apt-get"):
        say("install them with your system's package manager")
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing.values()]
    sudo = ["sudo"] if os.getuid() else []
    if sudo:
        say("this installs them: sudo " + " ".join(install))
        if not (sys.stdin.isatty() and shutil.which("sudo") and agrees()):
            return
    else:
        say("running as root, so installing them: " + " ".join(install))
    succeeds(*sudo, "apt-get", "update", "-qq")
    if not succeeds(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install):
        say("they could not be installed; trying without them")


def agrees() -> bool:
    print("Run it now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes", "j", "ja")


def main(words: list[str]) -> NoReturn:
    testing = words[:1] == ["test"]
    window = not testing and NO_WINDOW.isdisjoint(words)
    pdf = "export" in words and any(word.lower().endswith(".pdf") for word in words)
    first_use = install_packages()
    if sys.platform == "linux" and (testing or window or pdf):
        offer_libraries(window, first_use)
    if testing:
        os.chdir(ROOT)
    module = ["pytest", "-n", "auto", *words[1:]] if testing else ["gui", *words]
    # -P: a folder called gui or engine in the working directory is not ours.
    command = [str(PYTHON), "-P", "-m", *module]
    os.environ["PYTHONPATH"] = str(ROOT)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would compile Omkast anew.
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        fail(str(error))
