"""Where the saved games are kept, unless --data-dir says otherwise."""

import contextlib
import sys
from pathlib import Path

import platformdirs

_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.*/LocalCache/Local"


def usual_folder() -> Path:
    folder = platformdirs.user_data_path("omkast", appauthor=False)
    return _outside_microsoft_store(folder) if sys.platform == "win32" else folder


def _outside_microsoft_store(folder: Path) -> Path:
    """Keep the data folder out of the private AppData of the Microsoft Store's Python.

    A folder that that Python makes is seen by no other program, and is deleted along with it. One
    that exists already is shared. So cmd, which runs outside the package, makes or moves it.
    """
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
