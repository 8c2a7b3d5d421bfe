"""Gives a maximised window the commands of some keys: pressing.py FOLDER KEY…"""

import sys
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from gui.app.application import application
from gui.app.window import Flags, Window

application()
window = Window(Path(sys.argv[1]), Flags("en", 1, no_animation=True))
window.go_home()
window.showMaximized()
assert QTest.qWaitForWindowExposed(window, 30_000)
for key in sys.argv[2:]:
    (action,) = (each for each in window.actions() if each.shortcut() == QKeySequence(key))
    assert action.isEnabled(), key
    action.trigger()
    QTest.qWait(150)
assert window.isVisible()
assert QTest.qWaitForWindowActive(window, 30_000), "the window has lost the keyboard"
window.close()
