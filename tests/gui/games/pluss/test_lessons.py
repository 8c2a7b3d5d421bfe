"""The lessons of the trail: Every way, Our results and the ending."""

from collections import Counter

import pytest

from engine.players import Level, Player, Skill, troll_look
from engine.pluss.trail import stop_numbered
from engine.record import Lesson
from gui.games.pluss.ending import Phase
from gui.system.audience import Audience
from tests.gui.games.pluss.test_everyone import ROUND


def lesson(omkast, stop, moves=ROUND, rounds=3, **options):
    """A lesson in which 6 5 4 2 1, 5 3 2, 6 4 and 3 have been thrown, and the board has 1."""
    rules = stop_numbered(stop).rules.changed | {"rounds": rounds}
    the_class = [Player("3B", level=Level.TOGETHER)]
    taught = Lesson(everyone=True, stop=stop)
    return omkast(**options).start("pluss-og-minus", the_class, moves, rules, lesson=taught)


def enter(app, way):
    """Presses the digits of a way's dice."""
    for hand, face in zip([0, 0, 1, 2], way, strict=False):
        app.press(str(app.state.turn.hands[hand].index(face) + 1))


def ways_to(app):
    """The result that the troll has named, and every way to it."""
    result = int(app.view.prompt.rstrip("!").split()[-1])
    pairs = [(a, b) for a in (6, 5, 4, 2, 1) for b in (6, 5, 4, 2, 1) if a > b]
    ways = [(*pair, c, d) for pair in pairs for c in (5, 3, 2) for d in (6, 4)]
    return [(a, b, c, d) for a, b, c, d in ways if a + b - c + d - 3 == result]


def test_every_way_keeps_each_new_way_until_the_troll_is_beaten(omkast):
    app = lesson(omkast, 5)
    app.press("Space")
    first, *others = ways_to(app)
    assert app.view.rows == (None,) * (1 + len(others))
    enter(app, (2, 1, 5, 6) if first != (2, 1, 5, 6) else (2, 1, 5, 4))
    assert app.view.prompt.startswith("A good try!")
    enter(app, first)
    assert app.view.prompt.startswith("What? You found a way")
    enter(app, (first[1], first[0], *first[2:]))
    assert app.view.prompt.startswith("You have that one.")
    for way in others:
        enter(app, way)
    assert app.view.prompt.startswith("Oh no!")
    assert app.moves == ROUND


def test_a_clicker_enters_a_way_and_a_click_on_an_earlier_throw_goes_back(omkast):
    app = lesson(omkast, 5)
    app.press("PgDown", "PgUp", "PgDown")
    assert app.view.marked == ("pad", 1)  # It has left the die that is picked.
    app.press("PgDown", "PgDown")
    assert app.view.trying == (6, 5, 5)
    app.click("Die 3: 4")
    assert app.view.trying == (4,)


def test_our_results_counts_the_class_and_asks_before_it_answers(omkast):
    app = lesson(omkast, 4, rounds=1)
    app.press("Space")
    app.click("5", "5", "5", "7", "8", "Erase")
    assert app.view.counts == Counter({5: 3, 7: 1})
    app.press("Space")
    assert app.view.prompt == "How many more of you got 5 than 7?"
    assert app.window.table.board.teachers_note == ""
    app.window.table.set_audience(Audience.TEACHER, blanked=False)
    assert "3 − 1 = 2" in app.window.table.board.teachers_note
    app.press("Space")
    assert app.view.prompt == "2 more, because 3 − 1 = 2."
    app.press("Space")
    assert app.view.by_chance.total() == 1000


def test_a_result_that_the_throws_do_not_allow_is_worked_through(omkast):
    app = lesson(omkast, 4)
    app.press("Space")
    app.click("13")
    assert app.view.prompt == "13? That surprises me! Which dice did you pick?"
    enter(app, (6, 5, 2, 6))
    app.press("Space")
    assert app.view.counts == Counter({12: 1})


def test_a_clicker_stays_on_the_bar_that_it_has_counted(omkast):
    app = lesson(omkast, 4)
    app.press("PgDown", "PgUp", "PgDown", "PgDown", "PgDown")
    assert app.view.counts == Counter({-1: 3})


def test_a_puzzle_can_be_skipped_and_the_king_is_the_last_rival(omkast):
    app = lesson(omkast, 10)
    app.press("Space", "Return")
    assert app.view.prompt.startswith("The troll got")
    assert app.view.hopper == troll_look(Skill.PERFECT)


@pytest.mark.parametrize("key", ["Space", "PgDown"])
def test_a_lesson_ends_with_its_sums_and_then_the_climb(omkast, key):
    app = lesson(omkast, 2, [*ROUND, "score", *ROUND], rounds=2)
    app.press("Return")
    assert [each.is_answered for each in app.view.sides] == [False, False]
    assert not app.window.table.protocol.isVisible()
    ours, trolls = (each.rounds for each in app.view.sides)
    assert ours == (1, 1)
    app.press(key, key, key)
    assert app.view.equation == f"{sum(trolls)} − 2 = {sum(trolls) - 2}"
    app.press(key, key, key)
    assert app.view.phase is Phase.CLIMB
    app.click("Classroom")
    assert app.page is not app.window.table
