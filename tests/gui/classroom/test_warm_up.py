import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.questions import Step
from gui.classroom.report_page import ReportPage, open_report
from gui.classroom.warm_up import WarmUpPage
from tests.gui.table.test_legibility import SCREENS, drawn  # noqa: F401
from tests.made_up_class import CLASS, teach

SUMS = [Step(8, 5), Step(12, -4), Step(3, -5), Step(-4, -5), Step(14, 6)]


def warming_up(app):
    app.window.stack.open(WarmUpPage(app.window.stack, app.window.projector, SUMS))
    QApplication.processEvents()
    return app


@pytest.mark.parametrize("key", ["Space", "Return", "PgDown", "Right", "Down"])
def test_one_key_reveals_moves_on_and_ends(omkast, key):
    app = warming_up(omkast())
    seen = []
    while isinstance(app.page, WarmUpPage):
        seen.append(app.page.accessibleName())
        app.press(key)
    assert [name.replace("\N{NO-BREAK SPACE}", " ") for name in seen[:3]] == [
        "Warm-up: 8 + 5 = ?",
        "8 + 5 = 13. First 8 + 2 = 10, then 10 + 3 = 13",
        "Warm-up: 12 − 4 = ?",
    ]
    assert (len(seen), seen[-1]) == (11, "Well done, everyone!")


def test_the_keys_work_again_after_the_screen_was_blanked(omkast):
    app = warming_up(omkast())
    app.press("F8", "B", "Space", "Space", "Right")
    assert (app.page.step, app.page.revealed) == (SUMS[1], False)


def test_nothing_moves_on_while_the_projector_is_blank(omkast):
    app = warming_up(omkast())
    app.press("F8", "B")
    app.page.move_on()
    assert not app.page.revealed


def test_clicks_and_going_back(omkast):
    app = warming_up(omkast())
    app.press("PgUp")
    app.click_at(QPoint(600, 400))
    assert (app.page.step, app.page.revealed) == (SUMS[0], True)
    app.click("Next", "Show the answer", "Previous")
    assert (app.page.step, app.page.revealed) == (SUMS[1], False)
    app.press("PgUp")
    assert (app.page.step, app.page.revealed) == (SUMS[0], True)


@pytest.mark.parametrize("on_the_button", [False, True])
def test_a_double_click_or_a_held_key_gives_no_answer_away(omkast, on_the_button):
    app = warming_up(omkast())
    app.press("Space")
    button = app.button("Next")
    spot = button.mapTo(app.window, button.rect().center()) if on_the_button else QPoint(600, 400)
    QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier(0), " ", True)
    QApplication.sendEvent(app.page, held)
    assert (app.page.step, app.page.revealed) == (SUMS[1], False)


@pytest.mark.parametrize("size", SCREENS[:4])
def test_the_back_row_can_read_it_and_no_answer_is_early(omkast, drawn, size):  # noqa: F811
    app = warming_up(omkast(lang="sv", size=(640, 480)))
    wall = app.page.projected()
    wall.resize(*size)
    drawn.clear()
    wall.grab()
    assert [each.text for each in drawn] == ["8 + 5 ="]
    for _ in range(2 * len(SUMS)):
        QTest.mouseClick(wall, Qt.MouseButton.LeftButton)
        wall.grab()
    assert {"13", "−9", "+2", "+3"} < {each.text for each in drawn}
    assert {e.text for e in drawn if e.height < size[1] / 30 or "…" in e.text} == set()


@pytest.mark.parametrize("shared_already", [False, True])
def test_on_one_screen_back_never_leads_to_the_report(omkast, shared_already):
    app = omkast().start("pluss-og-minus")
    window, record = app.window, app.window.session.game.record
    teach(window.store, 1, pupils=3, rounds=1)
    window.projector.switch(shared_already)
    open_report(window.stack, window.store, window.projector, window.preferences, CLASS.id)
    assert isinstance(app.page, ReportPage)
    app.click("Start a warm-up")
    assert window.projector.shared
    assert [type(each) for each in window.stack.pages] == [WarmUpPage]
    app.press("Space", "Escape")
    assert app.page is window.table
    assert window.projector.on is shared_already
    assert window.session.game.record == record
