"""A view that cannot be composed or drawn never locks a saved game."""

import sys

import pytest
from PySide6.QtWidgets import QApplication

from gui.table.error_view import ErrorView

MOVES = ["throw 1 1 1 4 (5)", "score"]
PARTS = {
    "view": "gui.games.crazy.table.CrazyTable.compose",
    "layout": "gui.games.crazy.layout.CrazyLayout.pose",
    "painting": "gui.table.drawing.dice.reach",
    "protocol": "gui.protocol.card.ProtocolCard.show_sheet",
}


def fail(*_):
    raise KeyError("broken")


@pytest.fixture
def reopened(omkast, monkeypatch):
    """Saves a game, breaks a part of the program, and continues the game in a new window."""

    def reopen(part="view"):
        omkast().start(moves=MOVES).quit()
        app = omkast()
        app.errors = []
        monkeypatch.setattr(sys, "excepthook", lambda kind, *_: app.errors.append(kind))
        monkeypatch.setattr(PARTS[part], fail)
        app.press("Return")
        app.window.repaint()
        QApplication.processEvents()
        return app

    return reopen


@pytest.mark.parametrize("part", PARTS)
def test_the_game_opens_and_says_so_and_goes_on_once_it_can(reopened, monkeypatch, part):
    app = reopened(part)
    assert app.moves == MOVES
    assert isinstance(app.window.table.board.view_layout.view, ErrorView)
    assert KeyError in app.errors
    monkeypatch.undo()
    app.click("undo")
    assert app.moves == MOVES[:1]
    assert not isinstance(app.view, ErrorView)


def test_it_can_be_undone_exported_and_left(reopened):
    app = reopened()
    app.click("action2")
    assert app.moves == MOVES[:1]
    app.click("Export")
    assert type(app.page).__name__ == "ExportPage"
    app.press("Esc")
    app.click("New game")
    assert not app.window.stack.table_in_view


def test_space_tries_again(reopened, monkeypatch):
    app = reopened("painting")
    monkeypatch.undo()
    app.press("Space")
    assert app.view.title == "Spel"


def test_a_movement_that_fails_is_left_out(omkast, monkeypatch):
    app, errors = omkast(animation=True).start(), []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: errors.append(kind))
    monkeypatch.setattr("gui.games.crazy.table.CrazyTable.after_move", fail)
    app.press("Space")
    assert errors == [KeyError]
    assert app.view.state.turn.thrown
