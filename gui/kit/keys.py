"""The keys, and the names of keys, that differ between platforms."""

import sys

from PySide6.QtGui import QKeySequence

FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
"""On a Mac, F11 shows the desktop."""


def key_name(keys: str) -> str:
    """The keys' name for the user to read: "Ctrl+Z" is ⌘Z on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
