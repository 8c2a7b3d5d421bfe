"""A child bangs on the keyboard and clicks all over the table."""

from random import Random

import pytest
from PySide6.QtCore import QPoint

from engine.players import Level, Player, Skill

KEYS = ["Space"] * 8 + ["Return"] * 6 + [*"1234512345678-"]
KEYS += ["PgUp", "PgDown", "Backspace", "Left", "Up", "Esc", "T", "Ctrl+Z", "Tab"]
TABLES = {
    "alone": ("crazy", ["Åsa"], {}),
    "pair": ("crazy", ["Åsa", "Bo"], {"rules": {"bwap": "rerolls", "floor_die": "stays"}}),
    "real": ("crazy", ["Åsa"], {"real_dice": True, "rules": {"bwap": "rerolls"}}),
    "computer": ("crazy", ["Åsa", Player("Dator", computer=Skill.EASY)], {}),
    "sums": (
        "pluss-og-minus",
        [Player(level, level=level) for level in Level],
        {"rules": {"rounds": 1}, "own_totals": True},
    ),
    "real sums": ("pluss-og-minus", ["Åsa"], {"real_dice": True, "rules": {"rounds": 3}}),
}


@pytest.mark.parametrize("animation", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_random_presses_reach_the_end_with_a_legal_record(omkast, table, animation):
    game, players, options = TABLES[table]
    app = omkast(animation, size=(800, 600)).start(game, players, **options)
    chance, board = Random(table), app.window.table.board
    for _ in range(20_000):
        if app.state.finished:
            break
        if app.window.stack.dialogs:
            app.click(chance.choice(["Undo", "Cancel"]))
        elif app.window.table.toolbar.isAncestorOf(app.window.focusWidget()):
            app.press("Esc")
        elif chance.random() < 0.3:
            app.click_at(QPoint(chance.randrange(board.width()), chance.randrange(board.height())))
        else:
            app.press(chance.choice(KEYS))
        app.director.motion.advance(chance.choice([0, 100, 2000]))
        if chance.random() < 0.6:
            app.settle()
    assert app.state.finished
    assert app.window.store.load(app.window.session.game.setup.id).replay() == app.state
