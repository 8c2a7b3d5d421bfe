"""A lesson on two screens, for test_projector.py. It prints what was seen at each point."""

import json
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from engine.players import Level, Player
from gui.app import tasks
from gui.app.application import application
from gui.app.window import Flags, Window
from tests.driver import Driver
from tests.made_up_class import CLASS

tasks.BAR_DELAY = 120
qt = application()
window = Window(Path("data"), Flags("en", 1, no_animation=True))
window.preferences.change(muted=True)
window.move(0, 0)
window.show()
QTest.qWaitForWindowActive(window)
app, projector, seen = Driver(None, window), window.projector, {}


def look(when):
    for _ in range(4):  # One event leads to the next, however slow the machine.
        QTest.qWait(5)
    wall, board = projector.window, window.table.board
    seen[when] = {
        "wall": wall and wall.isVisible() and wall.screen().name(),
        "laptop": window.screen().name(),
        "large": board.large,
        "aside": board.teachers_note,
        "black": bool(wall) and wall.grab().toImage().pixel(300, 300) == 0xFF000000,
    }


def lesson():
    board = projector.window.content.board
    seen["on the wall"] = {
        "size": projector.window.size().toTuple(),
        "aside": board.teachers_note,
        "answer": board.view_layout.view.answer,
        "buttons": sum(
            each.isVisible() and not each.objectName().startswith("die")
            for each in projector.window.findChildren(QAbstractButton)
        ),
    }
    app.press("B")
    look("blanked")
    app.press("B")
    app.press("F1")
    seen["rules"] = type(projector.window.content).__name__
    window.stack.back()
    window.store.classes.save(CLASS)
    window.pages.report()
    seen["report on the laptop"] = type(app.page).__name__
    seen["report"] = type(projector.window.content).__name__
    app.click("Start a warm-up")
    hidden = projector.window.grab().toImage()
    app.press("PgDown")
    seen["warm-up revealed on the wall"] = projector.window.grab().toImage() != hidden
    app.press("Escape")
    seen["after the warm-up"] = [
        type(each).__name__ for each in (app.page, projector.window.content)
    ]
    # The offscreen platform cannot lose a screen, so it is only said to.
    laptop, wall = qt.screens()
    with patch.object(QGuiApplication, "screens", lambda: [laptop]):
        qt.screenRemoved.emit(wall)
        look("just unplugged")
        seen["report after unplugging"] = type(app.page).__name__
        app.press("Escape")
        look("unplugged")
    qt.screenAdded.emit(wall)
    look("plugged in")
    window.pages.report()
    app.press("F1", "F9", "Esc")
    assert app.page is window.table
    look("swapped")
    window.move(laptop.geometry().topLeft())
    look("dragged back")
    app.press("1", "1", "Return")
    seen["moves"] = app.moves


pupils = [Player("Åsa", level=Level.PAPER), "Bo"]
app.start("pluss-og-minus", pupils, ["throw 6 5 1 1 1", "aside 1 2"])
app.press("F8")
look("on")
if projector.window:
    lesson()
print(json.dumps(seen))
window.close()
