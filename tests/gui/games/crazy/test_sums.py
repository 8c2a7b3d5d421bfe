"""Pupils add Crazy's dice up."""

import pytest

from engine import referee
from engine.moves import Score, Stop
from engine.players import Level, Player
from tests.driver import moves_to_row

PUPIL = Player("Åsa", level=Level.HEAD)


def at(omkast, row, *moves, **options):
    return omkast(True).start(players=[PUPIL], moves=[*moves_to_row(row, 1), *moves], **options)


def test_the_sum_is_told_nowhere_until_it_has_been_answered(omkast):
    app = at(omkast, "Uggle-Gluten", "throw 6 6 5 4 2")
    for key in ("Return", "9", "Return", "2"):
        view = app.view
        said = [view.equation, view.verdict, view.spoken, *(each.label for each in view.actions)]
        assert not {"23", "40"} & set(" ".join(said).split())
        assert (view.preview, view.gauge.value) == (None, None)
        app.press(key)
        app.settle(paint=True)
    clue = app.view.verdict.replace("\N{NO-BREAK SPACE}", " ")
    assert clue == "First 6 + 6 = 12. What is 12 + 5 + 4 + 2?"
    app.press("3", "Return")
    app.settle(paint=True)
    assert (app.view.prompt, app.view.verdict) == ("Right!", "Over 20 gives 40 points")
    assert not app.state.turn.throwable
    app.press("Return")
    assert app.moves[-4:] == ["stop", "answer 9", "answer 23", "score"]


@pytest.mark.parametrize(
    ("row", "dice", "terms"),
    [("Wonk", "2 3 3 4 5", (3, 3, 4, 5)), ("Chomp", "6 5 5 4 1", (1, 2, 2, 3, 6))],
)
def test_the_sum_is_of_the_dice_that_count(omkast, row, dice, terms):
    app = at(omkast, row, real_dice=True)
    app.press(*dice.split(), "Return")
    assert app.state.question.terms == terms
    assert app.moves[-2:] == [f"final {dice}", "stop"]


@pytest.mark.parametrize(("row", "dice"), [("Poyl", "4 1 1 1 1"), ("Dink-Dink", "1 2 3 4 5")])
def test_a_row_without_a_sum_is_simply_written(omkast, row, dice):
    app = at(omkast, row, f"throw {dice}")
    app.press("Return")
    assert app.moves[-1] == "score"


def test_a_record_needs_no_stop_and_takes_one_only_where_a_score_could_be_written(omkast):
    before, after = (at(omkast, "Thup", *moves).state for moves in ([], ["throw 1 2 3 4 5"]))
    assert referee.is_legal(after, Score())
    assert not referee.is_legal(before, Stop())


def test_half_a_game_is_played_by_touch(omkast):
    app = omkast(True).start(players=[PUPIL], rules={"half": "second"})
    app.play_out(by_mouse=True)
    assert app.state.finished
    assert len(app.state.seats[0].questions) == 6
