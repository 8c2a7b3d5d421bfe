"""The large animal: its joy at a right answer, and its pointing in a first turn."""

import pytest

from engine.players import Level, Player
from engine.record import Lesson
from gui.games.pluss.view import PlussEffect
from gui.table.view import Role
from tests.driver import moves_until

GAME = "pluss-og-minus"
ASA = Player("Åsa", level=Level.PAPER)
TO_ELEVEN = ["throw 6 5 4 2 1", "aside 1 2"]
REST = ["throw . . 5 3 2", "aside 5", "answer 8", "answer 9", "throw . . 6 4 .", "aside 3"]
REST += ["answer 15", "throw . . . 3 .", "reveal", "score"]


def layout(app):
    return app.window.table.board.view_layout


@pytest.mark.parametrize(
    ("settings", "dances"), [({}, True), ({"calm": True}, False), ({"reduced_motion": True}, False)]
)
def test_a_right_answer_gets_a_dance_unless_the_table_is_to_be_quiet(omkast, settings, dances):
    app = omkast(True, **settings).start(GAME, [ASA], TO_ELEVEN)
    app.press("1", "1", "Return")
    clip = app.director.motion.clip
    assert bool(clip and clip.effect is PlussEffect.CHEER) == dances
    app.settle(paint=True)
    assert layout(app).companion.height() > 2 * layout(app).line.hop_room


def test_the_animal_points_at_each_press_of_a_first_turn(omkast):
    app = omkast().start(GAME, [ASA])
    assert layout(app).pointed.ring == layout(app).action(0)
    app.press("Space")
    assert len(layout(app).pointed.arrows) == 5
    app.click("die1", "die2")
    assert layout(app).pointed.ring.contains(layout(app).pad_key(7))
    app.press("1")
    assert layout(app).pointed.ring == layout(app).action(0)


def test_only_a_first_turn_of_this_game_at_home_is_guided(omkast):
    app = omkast().start("crazy", ["Åsa"], moves_until(1, players=1))
    assert app.start(GAME, ["Åsa"]).view.guided
    assert not app.start(GAME, ["Åsa"], lesson=Lesson()).view.guided
    assert not app.start(GAME, ["Åsa"], moves_until(1, GAME, players=1)).view.guided
    assert not app.start(GAME, ["ÅSA", "Bo"]).view.guided
    assert app.start(GAME, ["Bo", "Åsa"]).view.guided


def test_write_is_there_only_when_there_is_something_to_write(omkast):
    assert omkast().start(GAME, [ASA], TO_ELEVEN).view.action(Role.WRITE) is None


def test_the_finish_tells_of_each_players_sums_at_home_and_only_of_all_in_class(omkast):
    app, moves = omkast(), [*TO_ELEVEN, "answer 11", *REST]
    app.start(GAME, [ASA], moves, {"rounds": 1})
    assert app.view.players[0].praise.endswith("Solved 3 sums, 2 at the first try")
    app.start(GAME, [ASA], moves, {"rounds": 1}, lesson=Lesson())
    assert "Solved" not in app.view.players[0].praise
    assert app.view.rule == "Together you solved 3 sums"
