"""Keys as this platform has them."""

import sys

from PySide6.QtGui import QKeySequence

FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
"""On a Mac, F11 shows the desktop."""


def key_name(keys: str) -> str:
    """For the user to read: "Ctrl+Z" is ⌘Z on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
