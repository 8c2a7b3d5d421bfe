"""What a screen reader is told. tests/benchmarks/orca.py listens to a real one."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QHelpEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from engine.players import Level, Player
from gui.app import window
from gui.system import speech
from gui.system.held_keys import HeldKeys
from gui.table.narration import Narrator
from tests.driver import moves_to_row


@pytest.fixture
def listening(monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)


@pytest.fixture
def hear(listening, monkeypatch):
    said = []
    monkeypatch.setattr(window, "tell_screen_reader", lambda _, text: said.append(text))

    def after(app, *keys):
        app.press(*keys)
        app.window.findChild(Narrator).breath.timeout.emit()
        heard = " ".join(said)
        said.clear()
        return heard

    return after


def test_a_turn_is_told_once_and_again_on_escape(omkast, hear):
    app = omkast().start(moves=["throw 1 1 1 4 (5)"])
    whole = hear(app)
    assert whole.startswith("Åsa’s turn. Round 1 of 15. Spel. Each die on the table that shows 1")
    assert "Die 4: 4. Die 5: 5, on the floor." in whole
    assert whole.endswith("Space: Reroll 4 dice. 2 rerolls left. Enter: Write 3.")
    assert hear(app) == ""
    assert hear(app, "Escape") == whole
    assert hear(app, "1") == "Die 1: 1, kept. Space: Reroll 3 dice."
    assert hear(app, "1") == "Die 1: 1. Space: Reroll 4 dice."
    assert hear(app, "Return").startswith("Åsa gets 3 points. Bo’s turn. Round 1 of 15. Spel.")
    assert hear(app, "Ctrl+Z") == whole


def test_every_throw_tells_every_die_but_not_before_it_has_landed(omkast, hear):
    app = omkast(animation=True).start(moves=["throw 1 1 1 4 (5)"])
    hear(app, "1")
    app.settle()
    hear(app)
    assert hear(app, "Space") == ""
    app.settle()
    heard = hear(app)
    assert all(f"Die {n}: {face}" in heard for n, face in enumerate(app.state.turn.dice, 1))
    assert "turn" not in heard


def test_a_sum_is_asked_and_its_answer_kept_until_it_is_given(omkast, hear):
    pupil = Player("Åsa", level=Level.PAPER)
    app = omkast().start("pluss-og-minus", [pupil], ["throw 6 6 1 1 2"])
    hear(app)
    assert "Die 1: 6, picked." in hear(app, "1")
    assert "What is 6 + 6?" in hear(app, "2", "Space")
    assert hear(app, "-") == "Minus how much?"
    assert hear(app, "Backspace") == "Type your answer first."
    assert "Space: Answer 9." in hear(app, "9")
    wrong = hear(app, "Return")
    assert "Not 9." in wrong
    assert "12" not in wrong + hear(app, "Escape")
    right = hear(app, "1", "2", "Return")
    assert "6 + 6 = 12." in right
    assert "Right!" in right


@pytest.mark.parametrize("calm", [False, True])
def test_the_blindfold_hides_the_dice_and_the_score(omkast, hear, calm):
    app = omkast(animation=True, calm=calm).start(moves=moves_to_row("Crazy"))
    while not app.state.turn.throws:
        app.press("Space")
        app.settle()
    heard = hear(app, "Escape")
    assert "Die 1. Die 2. Die 3. Die 4. Die 5. The dice have landed." in heard
    assert app.view.verdict not in heard
    assert "point" not in heard


def test_alone_under_the_blindfold_the_troll_is_heard(omkast, hear):
    app = omkast(animation=True).start(players=["Åsa"], moves=moves_to_row("Crazy", players=1))
    app.press("Space")
    app.settle()
    heard = hear(app, "Escape")
    assert " ".join(f"Die {n}: {face}." for n, face in enumerate(app.view.claims, 1)) in heard
    assert "So says the troll." in heard


def test_the_result_has_the_winner_and_the_totals(omkast, hear):
    app = omkast().start("pluss-og-minus", rules={"rounds": 2})
    while not app.state.finished:
        app.step()
    heard = hear(app)
    assert app.view.title in heard
    assert f"Bo got {app.state.total(1)} points!" in heard


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_news_goes_one_way_only(omkast, qtbot, listening, monkeypatch, platform):
    app, announced = omkast().start(), []
    monkeypatch.setattr(app.window.findChild(Narrator), "_say", lambda _: None)
    monkeypatch.setattr(speech, "_announce", lambda _, text: announced.append(text))
    monkeypatch.setattr(speech, "AFTER_FOCUS_MS", 0)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        speech.tell_screen_reader(app.window, "3 − 1")
    QApplication.processEvents()
    described = app.window.focusWidget().accessibleDescription() == "3 minus 1"
    assert (described, "3 minus 1" in announced) == (platform == "linux", platform != "linux")


def test_a_key_pressed_twice_through_a_screen_reader_acts_twice(omkast):
    app = omkast().start()
    handle = app.window.windowHandle()
    HeldKeys(app.window).watch(handle)
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        untimed = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(handle, untimed)
    assert len(app.state.turn.throws) == 2


def test_tooltips_are_shown_but_their_markup_is_not_spoken(omkast):
    app = omkast().start()
    for widget in app.window.findChildren(QWidget):
        exposed = QAccessible.queryAccessibleInterface(widget)
        assert "<" not in (exposed.text(QAccessible.Text.Description) if exposed else "")
    QApplication.sendEvent(app.button("menu"), QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
    assert "Menu (F10)" in QToolTip.text()
    QToolTip.hideText()


@pytest.mark.skipif(sys.platform != "linux", reason="other screen readers read the header")
def test_a_row_of_the_protocol_begins_with_its_name(omkast):
    app = omkast().start(moves=["throw 1 1 1 4 (5)", "score"])
    cell = app.window.table.protocol.model.index(0, 0)
    assert (cell.data(), cell.data(Qt.ItemDataRole.AccessibleTextRole)) == ("3", "Spel: 3")
