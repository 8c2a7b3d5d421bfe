"""Touches and swipes go to the window's handle, as the platform's do."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QPlainTextEdit,
    QScrollArea,
)

from engine.crazy.rules import CrazyRules
from engine.players import Skill
from gui.classroom.report_page import open_report
from gui.classroom.team_board import _Member
from gui.history.game_list import GameList
from gui.kit.cast import ANIMALS
from tests.driver import moves_until
from tests.engine.store.playing import one_round, played, setup
from tests.made_up_class import CLASS, teach

SMALL = {"size": (800, 600), "large_text": True}
CROWD = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(screen):
    def touch_(app, at, way=(0, 0)):
        handle, way = app.window.windowHandle(), QPoint(*way)
        QTest.touchEvent(handle, screen).press(0, at, handle).commit()
        for step in range(1, 5) if way else ():
            QTest.touchEvent(handle, screen).move(0, at + way * step / 4, handle).commit()
        app.window._scrolling._trail.clear()  # As if the finger had come to rest.
        QTest.touchEvent(handle, screen).release(0, at + way, handle).commit()
        QApplication.processEvents()

    return touch_


def middle(app, widget):
    for area in app.page.findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget)
    return widget.mapTo(app.window, widget.visibleRegion().boundingRect().center())


def shown(app, kind):
    return [each for each in app.page.findChildren(kind) if each.isVisible()]


def with_games(app, count=12):
    for day in range(count):
        record = played(setup(CrazyRules(), ["Åsa", "Bo"], f"game{day}"), 5)
        app.window.store.adopt(record, f"2026-03-{day + 1:02}T18:00:00")
    return app


def with_report(app):
    window = app.window
    teach(window.store, 1, teams=6, rounds=1)
    open_report(window.stack, window.store, window.projector, window.preferences, CLASS.id)


def with_medals(app):
    app.window.store.adopt(one_round("done", {"Åsa": 7, "Bo": 2}), "2026-03-01T18:00:00")
    app.command("medals")


def with_list(app):
    app.window.pages.classroom()
    QApplication.clipboard().setText("\n".join(CROWD))
    app.press("Ctrl+V")
    QApplication.clipboard().clear()


def with_lesson(app):
    with_list(app)
    app.click("next step", "Other ways")


PAGES = {
    "start": lambda app: None,
    "protocol": lambda app: app.start(players=CROWD),
    "players": lambda app: app.start(players=CROWD).command("players"),
    "export": lambda app: app.start().command("export"),
    "history": lambda app: with_games(app).command("history"),
    "medals": with_medals,
    "review": lambda app: app.start(
        "pluss-og-minus", moves=moves_until(4, "pluss-og-minus")
    ).window.pages.review(),
    "replay": lambda app: with_games(app, 1).window.pages.replay("game0"),
    "report": with_report,
    "class list": with_list,
    "lesson": with_lesson,
} | {
    name: lambda app, name=name: app.command(name)
    for name in ("help", "settings", "paper", "about")
}


@pytest.mark.parametrize("page", PAGES)
def test_everything_that_scrolls_follows_a_finger(omkast, touch, page):
    app = omkast(**SMALL)
    PAGES[page](app)
    app.qtbot.wait(5)
    top, pulled = app.page, 0
    for area in shown(app, QAbstractScrollArea):
        for bar, way in (
            (area.verticalScrollBar(), (0, -40)),
            (area.horizontalScrollBar(), (-40, 0)),
        ):
            if bar.maximum():
                at = middle(app, area.viewport())
                if isinstance(area, QScrollArea):
                    at.setX(area.mapTo(app.window, QPoint(4, 0)).x())  # Beside any inner list.
                bar.setValue(0)
                touch(app, at, way)
                lines = isinstance(area, QPlainTextEdit)
                assert bar.value() == (1 if lines else min(40, bar.maximum())), area
                pulled += 1
    assert pulled
    assert app.page is top


def test_a_drag_from_a_button_scrolls_and_a_tap_presses(omkast, touch, monkeypatch):
    # The last switch would wake the system's voice, which takes seconds, and crashes Wine.
    monkeypatch.setattr("gui.system.speech.Announcer.set_aloud", lambda *_: True)
    app = omkast(**SMALL)
    app.command("settings")
    [area] = shown(app, QScrollArea)
    bar, clicks = area.verticalScrollBar(), []
    buttons = [each for each in shown(app, QAbstractButton) if area.isAncestorOf(each)]
    for button in buttons:
        button.clicked.connect(lambda: clicks.append(1))
        at = middle(app, button)
        before = bar.value()
        touch(app, at, (0, 30 if before else -30))
        assert bar.value() != before
        assert not clicks
        assert not button.isDown()
    touch(app, middle(app, buttons[-1]), (3, 5))
    assert clicks == [1]


def test_a_flung_list_glides_until_a_touch_stops_it(omkast, touch):
    app = with_games(omkast(), 28)
    app.command("history")
    [games] = shown(app, GameList)
    bar, at, scrolling = games.verticalScrollBar(), middle(app, games), app.window._scrolling
    touch(app, at, (0, -100))
    scrolling._trail.extend([(0, -20.0), (80, -100.0)])
    scrolling._let_go(80)
    scrolling._glide.setCurrentTime(450)
    reached, chosen = bar.value(), games.chosen
    assert reached == 100 + round(300 * 0.875)
    touch(app, at)
    assert games.chosen == chosen
    touch(app, at)
    assert games.chosen != chosen
    assert bar.value() >= reached


def test_a_mouse_does_not_pull_the_page(omkast):
    app = omkast(**SMALL)
    app.command("help")
    handle, [area] = app.window.windowHandle(), shown(app, QScrollArea)
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=QPoint(5, 400))
    QTest.mouseMove(handle, QPoint(5, 300))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(5, 300))
    assert area.verticalScrollBar().value() == 0


def test_a_finger_drags_a_pupil_to_another_team(omkast, touch):
    app = omkast(size=(1024, 600))
    with_lesson(app)
    app.click("In teams")
    app.qtbot.wait(5)
    members = shown(app, _Member)
    pupil, team = members[0].pupil, members[-1].team
    assert members[0].team != team
    at = middle(app, members[0])
    way = members[-1].mapTo(app.window, QPoint(5, 5)) - at
    touch(app, at, way.toTuple())
    assert app.button(f"member {pupil}").team == team


def test_taps_pick_an_animal_and_a_troll(omkast, touch):
    app = omkast()
    for name in ("Change Player 1", "Squirrel", "Done", "Troll King", "play"):
        touch(app, middle(app, app.button(name)))
    first, _, troll = (seat.player for seat in app.state.seats)
    assert first.look == len(ANIMALS) - 1
    assert troll.computer is list(Skill)[-1]


def test_a_tap_unticks_a_name_in_the_class_list(omkast, touch):
    app = omkast(**SMALL)
    with_list(app)
    name = app.button(CROWD[-1])
    assert name.isChecked()
    touch(app, middle(app, name))
    assert not app.button(CROWD[-1]).isChecked()


def swipe(app, widget, pixels, phase=Qt.ScrollPhase.ScrollUpdate):
    """Cocoa gives two units of angle for each pixel."""
    at, way = QPointF(middle(app, widget)), QPoint(0, -pixels)
    held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(at, app.window.mapToGlobal(at), way, way * 2, *held, phase, False)
    QApplication.sendEvent(app.window.windowHandle(), event)


def test_a_trackpad_moves_a_table_as_far_as_the_fingers(omkast):
    app = with_games(omkast())
    app.command("history")
    [games] = shown(app, GameList)
    swipe(app, games, 60)
    swipe(app, games, 15, Qt.ScrollPhase.ScrollMomentum)
    assert games.verticalScrollBar().value() == 75


def test_a_trackpad_moves_the_scoreboard_as_far_as_the_fingers(omkast):
    app = omkast().start(players=CROWD)
    app.press("F8")
    board = app.window.table.scoreboard
    swipe(app, board, 60, Qt.ScrollPhase.NoScrollPhase)
    assert board.first == 1
    swipe(app, board, 60)
    assert (board.first - 1) * board._entry_height * board.unit == pytest.approx(60)
