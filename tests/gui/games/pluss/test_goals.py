"""Playing for a target, or from a start."""

import pytest

from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from gui.export.contents import contents
from gui.games.pluss.words import PlussWords

TO_TWELVE = ["throw 6 5 4 2 1", "aside 1 2", "throw . . 5 3 2", "aside 5"]
TO_TWELVE += ["throw . . 6 4 .", "aside 3", "throw . . . 3 ."]


def table(omkast, moves=(), level=Level.SHOW, animation=False, **rules):
    return omkast(animation).start("pluss-og-minus", [Player("Åsa", level=level)], moves, rules)


def test_a_goal_is_chosen_by_name_and_heads_the_table(omkast):
    app = omkast()
    app.click("Pluss og minus", "House rules", "From 45 to 50", "Play")
    assert app.state.rules == PlussRules(start=45, target=50)
    assert app.view.goal == "From 45 to 50"
    line = app.view.line
    assert (line.marker, line.target, line.values) == (45, 50, range(40, 61))


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ({"start": 80}, "Highest total wins, from 80"),
        ({"target": 99}, "Land on 99"),
        ({"start": 3, "winner": "lowest"}, "Lowest total wins, from 3"),
        ({"start": 3, "target": 0, "winner": "lowest"}, "Keep away from 0, from 3"),
    ],
)
def test_a_goal_that_is_not_on_offer_is_named_too(rules, name):
    assert PlussWords().active_rules(PlussRules(**rules)) == [name]


def test_a_target_out_of_reach_does_not_stretch_the_line(omkast):
    assert table(omkast, target=99).view.line.values == range(21)


def test_when_the_lowest_wins_the_line_moves_left_and_keeps_its_length(omkast):
    line = table(omkast, winner="lowest").view.line
    assert (line.low_is_best, line.values) == (True, range(-5, 16))


def test_a_round_ends_in_stars_wherever_it_is_told(omkast):
    app = table(omkast, TO_TWELVE, start=45, target=56, rounds=1)
    assert (app.view.equation, app.view.stars) == ("60 − 3 = 57", 2)
    assert app.view.verdict == "1 away from 56 gives 2 stars"
    app.press("Return")
    assert app.view.title == "Åsa got 2 stars!"
    assert contents(app.window.session.game.record).house_rules.endswith("From 45 to 56")


def test_the_first_sum_has_the_start_in_it_and_gives_no_half_away(omkast):
    app = table(omkast, TO_TWELVE[:2], Level.PAPER, start=45)
    assert (app.view.equation, app.view.steps, app.view.line.marker) == ("45 + 6 + 5 =", (), 45)
    app.press("5", "6", "Return")
    assert app.view.equation == "45 + 6 + 5 = 56"


def test_the_animal_hops_each_of_the_first_two_dice_from_the_start(omkast):
    app = table(omkast, TO_TWELVE[:1], animation=True, start=45)
    app.click("die1", "die2")
    hopped = []
    while clip := app.director.motion.clip:
        hopped.append(clip.view.line.hops and clip.view.line.hops.terms)
        app.director.motion.advance(clip.milliseconds)
    assert hopped == [None, (45, 6), (51, 5)]


def test_the_first_sum_is_explained_and_drawn_from_the_start(omkast):
    view = table(omkast, TO_TWELVE[:2], start=37).view
    assert view.method == "Split 6 into 3 and 3."
    hops = *view.line.hops_before, view.line.hops
    assert [hop.terms for hop in hops] == [(37, 3), (40, 3), (43, 5)]


def test_a_minus_sum_that_is_counted_up_is_not_pictured_as_a_plus_sum(omkast):
    view = table(omkast, ["throw 4 2 1 2 4", "aside 1 2", "throw . . 4 1 2", "aside 3"]).view
    assert view.method == "A short cut: from 4 up to 6 is 2 steps."
    assert view.frames.terms == (6, -4)
