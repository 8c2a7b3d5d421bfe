"""The table on a second screen, which may be a smartboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.players import Level, Player, Pupil
from engine.record import Lesson
from gui.protocol.scoreboard import captions
from gui.system.audience import Audience
from tests.driver import moves_until

PLUSS = "pluss-og-minus"
PUPILS = [Player("Åsa", level=Level.PAPER), Player("Bo")]
THROWN = ["throw 6 5 1 1 1"]


class Smartboard:
    """Its presses go through the window, as a real finger's or pen's do."""

    def __init__(self, app, finger=False):
        app.window.table.set_audience(Audience.TEACHER, blanked=False)
        self.projected = app.window.table.projected()
        self.projected.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.projected.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.projected.resize(1366, 768)
        app.qtbot.addWidget(self.projected)
        self.projected.show()
        QTest.qWaitForWindowExposed(self.projected)
        self._finger = QTest.createTouchDevice() if finger else None

    def buttons(self):
        found = self.projected.findChildren(QAbstractButton)
        return {each.objectName(): each for each in found if each.isVisible() and each.isEnabled()}

    def stroke(self, *points):
        window, left = self.projected.windowHandle(), Qt.MouseButton.LeftButton
        if self._finger:
            QTest.touchEvent(window, self._finger).press(0, points[0], window).commit()
            for point in points[1:]:
                QTest.touchEvent(window, self._finger).move(0, point, window).commit()
            QTest.touchEvent(window, self._finger).release(0, points[-1], window).commit()
        else:
            QTest.mousePress(window, left, pos=points[0])
            for point in points[1:]:
                QTest.mouseMove(window, point, 10)
            QTest.mouseRelease(window, left, pos=points[-1])
        for _ in range(2):
            QApplication.processEvents()

    def tap(self, *names):
        for name in names:
            self.stroke(self.buttons()[name].geometry().center())


@pytest.fixture(autouse=True)
def no_double_taps(qapp):
    """These taps come quicker than any hand's."""
    interval = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(0)
    yield
    qapp.setDoubleClickInterval(interval)


either = pytest.mark.parametrize("finger", [False, True], ids=["pen", "finger"])


@either
def test_the_first_touch_picks_its_die_and_brings_the_buttons(omkast, finger):
    app = omkast().start(PLUSS, PUPILS, THROWN)
    board = Smartboard(app, finger)
    assert not board.projected.board.view_layout.interactive
    board.tap("die1")
    assert app.view.dice[0].picked
    assert board.projected.board.view_layout.interactive
    board.tap("die2")
    if not app.state.question:
        board.tap("action1")
    assert app.window.table.board.teachers_note
    assert not board.projected.board.teachers_note
    board.tap("pad1", "pad1", "action1")
    assert app.moves == [*THROWN, "aside 1 2", "answer 11"]
    assert board.projected.focusWidget() is None
    again = app.window.table.projected()
    again.refresh()
    assert again.board.view_layout.interactive


@either
def test_the_first_touch_may_be_a_flick(omkast, finger):
    app = omkast().start()
    board = Smartboard(app, finger)
    board.stroke(*(QPoint(x, 450) for x in range(900, 300, -100)))
    assert len(app.moves) == 1


def test_the_first_touch_may_be_on_the_number_line(omkast):
    app = omkast().start(PLUSS, PUPILS, [*THROWN, "aside 1 2"])
    board = Smartboard(app)
    assert not board.projected.board.view_layout.interactive
    board.stroke(
        (board.projected.board.view_layout.line.at(11) * board.projected.board.unit).toPoint()
    )
    board.tap("action1")
    assert app.moves[-1] == "answer 11"


def test_no_move_is_made_on_the_wall_while_the_laptop_covers_the_table(omkast):
    app = omkast().start(PLUSS, PUPILS, THROWN)
    board = Smartboard(app)
    app.window.pages.players()
    board.tap("die1")
    assert not app.view.dice[0].picked


def test_the_buttons_go_when_the_projector_is_switched_off(omkast):
    app = omkast().start()
    Smartboard(app).stroke(QPoint(5, 5))
    app.window.table.set_audience(Audience.PLAYERS, blanked=False)
    assert not Smartboard(app).buttons()


@either
def test_the_scoreboard_scrolls_under_a_finger_until_the_next_turn(omkast, finger):
    names = [f"Pupil {each}" for each in range(28)]
    app = omkast().start(PLUSS, names, moves_until(1, PLUSS, 28))
    board = Smartboard(app, finger)
    board.stroke(*(QPoint(1280, y) for y in (600, 500, 400, 290)))
    app.press("Space")
    assert board.projected.scoreboard.first == 3
    while app.state.seat == 1:
        app.step()
    assert board.projected.scoreboard.first == 0


def test_the_board_gets_the_width(omkast):
    app = omkast().start(PLUSS, [Player(name, members=(Pupil("Bo"),)) for name in "ABCDEFGHIJ"])
    projected = Smartboard(app).projected
    assert projected.board.width() >= 0.86 * projected.width()
    assert projected.scoreboard.in_view == 10
    app.start(PLUSS, ["2B"], lesson=Lesson(everyone=True))
    assert projected.board.size() == projected.size()
    assert not projected.scoreboard.isVisible()
    assert app.window.table.protocol.width() < 0.16 * app.window.width()


@pytest.mark.parametrize("lesson", [None, Lesson(everyone=True)])
def test_on_one_screen_the_toolbar_fits_a_finger(omkast, lesson):
    app = omkast().start(PLUSS, ["2B"], lesson=lesson)
    app.press("F8")
    table = app.window.table
    for button in table.toolbar.buttons:
        assert table.toolbar.rect().contains(button.geometry())
        assert button.width() >= 46 * table.scoreboard.unit
    assert not table.toolbar.geometry().intersects(table.board.geometry())


def test_names_that_are_cut_short_can_still_be_told_apart(qtbot):
    names = "Bo", "Emma Christoffersson", "Emma Christianssonberg", "Maximiliana-Charlotte"
    assert captions(names) == (
        ["Bo"],
        ["Emma", "Christo."],
        ["Emma", "Christi."],
        ["Maximiliana-", "Charlotte"],
    )
