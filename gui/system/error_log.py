"""Where unexpected exceptions are written down. It needs no Qt, which may be what has failed."""

import contextlib
import sys
import time
from pathlib import Path

from engine import files
from engine.errors import Refusal
from gui import __version__

LOG_NAME = "errors.log"
LOG_BYTES = 200_000


def append(folder: Path, text: str) -> Path | None:
    """Add `text` to the log. Returns its path, or None if it could not be written."""
    path = folder / LOG_NAME
    heading = f"\n{time.strftime('%Y-%m-%d %H:%M:%S')} Omkast {__version__} {sys.platform}\n"
    log = (heading + text).encode(errors="backslashreplace")
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        log = path.read_bytes() + log
    try:
        files.write_whole(path, log[-LOG_BYTES:])
    except Refusal:
        return None
    return path
