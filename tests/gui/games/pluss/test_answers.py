"""Pupils do the sums."""

import pytest

from engine.players import Level, Player, Pupil
from engine.record import Lesson

TO_MINUS_TWO = ["throw 1 2 1 1 1", "aside 1 2", "answer 3", "throw . . 5 5 5", "aside 3"]


def lesson(omkast, level, moves=(), animation=False, **options):
    players = [Player("Åsa", level=level), Player("Bo")]
    return omkast(animation).start("pluss-og-minus", players, moves, **options)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_level_shares_one_game(omkast, by_mouse):
    players = [Player(level, level=level) for level in Level]
    app = omkast(True).start("pluss-og-minus", players, rules={"rounds": 1}, own_totals=True)
    app.play_out(by_mouse)
    assert [len(seat.questions) for seat in app.state.seats] == [1, 5, 2, 5]


def test_an_owed_answer_is_shown_nowhere(omkast):
    app = lesson(omkast, Level.PAPER, TO_MINUS_TWO)
    view = app.view
    assert (view.equation, view.answer, view.steps) == ("3 − 5 =", "?", ("1 + 2 = 3",))
    assert (view.line.marker, view.line.hops, view.preview) == (3, None, None)
    assert "−2" not in view.spoken + app.window.table.board.teachers_note
    app.press("Space", "Return")
    assert app.moves == TO_MINUS_TWO


@pytest.mark.parametrize("way", ["keys", "pad", "line"])
def test_three_ways_to_answer_below_zero(omkast, way):
    app = lesson(omkast, Level.PAPER, TO_MINUS_TWO)
    board = app.window.table.board
    if way == "keys":
        app.press("-", "2", "Return")
    elif way == "pad":
        app.click("2", "Minus", "Answer")
    else:
        for value in (2, 1, 0, -1, -2):
            app.click_at((board.view_layout.line.at(value) * board.unit).toPoint())
            assert app.view.line.marker == value and app.moves == TO_MINUS_TWO
        app.click("Answer")
    assert app.moves[-1] == "answer -2"
    assert app.view.prompt == "Right! Below zero, like a winter’s day!"


def test_a_second_try_and_then_the_hops(omkast):
    app = lesson(omkast, Level.PAPER, TO_MINUS_TWO, animation=True)
    app.press("2", "Return")
    assert app.view.prompt == "Not 2. Have another go!"
    assert (app.view.method, app.view.line.marker) == ("First hop to 0. How many are left?", 0)
    app.press("8", "Return")
    assert app.director.motion.clip and app.view.answer == "?"
    app.settle(paint=True)
    assert (app.view.equation, app.view.line.marker) == ("3 − 5 = −2", -2)


def test_in_the_head_shows_no_running_value(omkast):
    app = lesson(omkast, Level.HEAD)
    while not app.state.question:
        view = app.view
        assert (view.equation, view.steps, view.line.marker, view.preview) == ("", (), None, None)
        app.step()
    assert app.view.equation.count("−") == 2 and app.view.preview is None


def test_the_whole_class_waits_for_the_teacher_to_reveal(omkast):
    app = lesson(omkast, Level.TOGETHER, TO_MINUS_TWO[:2])
    assert app.view.answer == "?" and not app.view.pad
    app.press("Space")
    assert app.view.equation == "1 + 2 = 3"


def test_a_total_that_the_players_add_up_is_hidden_until_they_have(omkast):
    app = lesson(omkast, Level.SHOW, rules={"rounds": 2}, own_totals=True)
    totals = app.window.table.protocol.model

    def check():
        for seat in (0, 1):
            answered = any(not each.open for each in app.state.seats[seat].questions)
            assert bool(totals.index(2, seat).data()) == answered

    app.play_out(each=check)
    assert app.state.finished and app.view.players[0].place == 1


def test_the_team_member_whose_turn_it_is_is_named(omkast):
    team = Player("Foxes", members=(Pupil("Åsa"), Pupil("Bo")))
    app = omkast().start("pluss-og-minus", [team], rules={"rounds": 3})
    named = []
    app.play_out(each=lambda: named.append(app.view.headline))
    assert list(dict.fromkeys(named)) == ["Foxes · Åsa", "Foxes · Bo", ""]


def test_rankings_can_be_hidden(omkast):
    app = lesson(omkast, Level.SHOW, rules={"rounds": 1}, lesson=Lesson(hide_ranking=True))
    app.play_out()
    assert (app.view.title, app.view.running_totals) == ("Well played, everyone!", ())
    assert not app.window.table.protocol.model.places


TO_TWELVE = ["throw 6 1 1 1 1", "aside 1 2", "answer 7", "throw . . 1 1 1", "aside 3", "answer 6"]
TO_TWELVE += ["throw . . . 6 6", "aside 4"]


def test_crossing_ten_is_two_hops_and_ten_frames_but_only_after_a_try(omkast):
    app = lesson(omkast, Level.PAPER, TO_TWELVE)
    board = app.window.table.board
    assert (app.view.frames, app.view.line.hops, app.view.method) == (None, None, "")
    assert board.view_layout.line.values == range(21)
    app.press("9", "Return")
    assert (app.view.frames.terms, app.view.line.marker, app.view.answer) == ((6, 6), 10, "?")
    assert "12" not in app.view.spoken and not board.grab().isNull()
    app.press("1", "2", "Return")
    assert [hop.terms for hop in app.view.line.hops.hops] == [(6, 4), (10, 2)]
    assert (app.view.method, app.view.frames.terms) == ("First up to 10, then 2 more", (6, 6))


def test_every_kind_of_sum_has_a_first_step(omkast):
    app = lesson(omkast, Level.PAPER, TO_TWELVE[:2])
    app.press("1", "Return")
    assert app.view.method == "Start at 6 and hop 1 forward" and app.view.frames.terms == (6, 1)
    moves = [each for each in TO_TWELVE if not each.startswith("answer")]
    app = lesson(omkast, Level.HEAD, [*moves, "throw . . . . 1", "answer 3"])
    assert app.view.method == "Begin with 6 + 1 = 7"
