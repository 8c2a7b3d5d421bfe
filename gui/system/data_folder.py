"""Where the saved games are kept, unless --data-dir says otherwise."""

import contextlib
import sys
from pathlib import Path

import platformdirs

_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.*/LocalCache/Local"


def usual_folder() -> Path:
    folder = platformdirs.user_data_path("omkast", appauthor=False)
    return _out_of_the_store(folder) if sys.platform == "win32" else folder


def _out_of_the_store(folder: Path) -> Path:
    """A folder that the Microsoft Store's Python makes in AppData lands in a private place, which
    no other program sees and which is deleted with that Python. One that is already there is
    shared, so cmd, which runs outside the package, makes it or moves the private one to it."""
    if folder.exists() and "LocalCache" not in folder.resolve().parts:
        return folder
    if copies := list(folder.parent.glob(f"{_STORE_PYTHONS}/{folder.name}")):
        private = max(copies, key=lambda copy: copy.stat().st_mtime)
        source = private.relative_to(folder.parent)
        _cmd(f'if not exist {folder.name} move "{source}" {folder.name}', folder.parent)
        # It stays while Omkast has it open, and where a school has forbidden cmd.
        return private if private.exists() else folder
    if "WindowsApps" in sys.base_prefix:
        _cmd(f"mkdir {folder.name}", folder.parent)
    return folder


def _cmd(command: str, where: Path) -> None:
    import subprocess

    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        nothing = subprocess.DEVNULL
        subprocess.run(
            command, shell=True, cwd=where, stdin=nothing, capture_output=True, timeout=10
        )
