"""Pupils do the sums."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.players import Level, Player, Pupil
from engine.record import Lesson

TO_MINUS_TWO = ["throw 1 2 1 1 1", "aside 1 2", "answer 3", "throw . . 5 5 5", "aside 3"]


def lesson(omkast, level, moves=(), animation=False, ask_below_zero=True, **options):
    players = [Player("Åsa", level=level), Player("Bo")]
    app = omkast(animation, ask_below_zero=ask_below_zero)
    return app.start("pluss-og-minus", players, moves, **options)


def clue(app):
    return app.view.method.replace("\N{NO-BREAK SPACE}", " ").splitlines()


@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_level_shares_one_game(omkast, by_mouse):
    players = [Player(level, level=level) for level in Level]
    app = omkast(True).start("pluss-og-minus", players, rules={"rounds": 1}, own_totals=True)
    app.play_out(by_mouse, paint=not by_mouse)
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
            assert app.view.line.marker == value
            assert app.moves == TO_MINUS_TWO
        app.click("Answer")
    assert app.moves[-1] == "answer -2"
    assert app.view.prompt == "Right! Below zero, like a winter’s day!"


def test_a_second_try_and_then_the_hops(omkast):
    app = lesson(omkast, Level.PAPER, TO_MINUS_TWO, animation=True)
    app.press("2", "Return")
    assert app.view.prompt == "Not 2. Have another go!"
    assert clue(app) == [
        "Numbers to the left of 0 have a minus sign.",
        "First 3 − 3 = 0.",
        "What is 0 − 2?",
    ]
    assert app.view.line.marker == 0
    app.press("8", "Return")
    assert app.director.motion.clip
    assert app.view.answer == "?"
    app.settle(paint=True)
    assert (app.view.equation, app.view.line.marker) == ("3 − 5 = −2", -2)


def test_in_the_head_shows_no_running_value(omkast):
    app = lesson(omkast, Level.HEAD)
    while not app.state.question:
        view = app.view
        assert (view.equation, view.steps, view.line.marker, view.preview) == ("", (), None, None)
        app.step()
    assert app.view.equation.count("−") == 2
    assert app.view.preview is None


def test_the_whole_class_waits_for_the_teacher_to_reveal(omkast):
    app = lesson(omkast, Level.TOGETHER, TO_MINUS_TWO[:2])
    assert app.view.answer == "?"
    assert not app.view.pad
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
    assert app.state.finished
    assert app.view.players[0].place == 1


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


def test_crossing_ten_gets_a_clue_on_the_line_and_then_its_ten_frames(omkast):
    app = lesson(omkast, Level.PAPER, TO_TWELVE)
    assert (app.view.frames, app.view.line.hops, app.view.method) == (None, None, "")
    app.press("9", "Return")
    assert clue(app) == ["Split 6 into 4 and 2.", "First 6 + 4 = 10.", "What is 10 + 2?"]
    assert (app.view.frames, app.view.line.marker, app.view.answer) == (None, 10, "?")
    assert "12" not in app.view.spoken
    app.press("1", "2", "Return")
    assert clue(app) == ["A double: 6 + 6 = 12"]
    assert app.view.frames.terms == (6, 6)


def test_a_whole_round_is_begun_for_the_pupil_in_words_and_on_the_line(omkast):
    moves = [each for each in TO_TWELVE if not each.startswith("answer")]
    app = lesson(omkast, Level.HEAD, [*moves, "throw . . . . 1", "answer 3"])
    assert clue(app) == ["First 6 + 1 = 7.", "What is 7 − 1 + 6 − 1?"]
    assert app.view.line.marker == 7


def test_a_right_answer_stays_written_while_the_animal_hops(omkast):
    app = lesson(omkast, Level.PAPER, TO_TWELVE[:2], animation=True)
    app.press("7", "Return")
    assert app.director.moving
    assert (app.view.equation, app.view.answer) == ("6 + 1 = 7", None)
    assert (app.view.prompt, app.view.answered_right) == ("Right!", True)


def test_the_words_and_the_picture_are_of_one_step_at_a_time(omkast):
    app = lesson(omkast, Level.PAPER, [*TO_TWELVE[:5], "reveal"])
    assert (app.view.equation, app.view.frames.terms, app.view.verdict) == (
        "7 − 1 = 6",
        (7, -1),
        "",
    )
    app.press("Space")
    assert (app.view.equation, app.view.prompt) == ("6 + __", "Pick a die to add.")
    assert (app.view.frames, app.view.line.hops) == (None, None)


def test_a_sum_below_zero_is_shown_and_not_asked_until_the_setting_is_on(omkast):
    app = lesson(omkast, Level.PAPER, TO_MINUS_TWO, ask_below_zero=False)
    assert (app.view.prompt, app.view.pad) == ("Now we go below zero.", ())
    app.press("Space")
    assert (app.view.equation, app.moves[-1]) == ("3 − 5 = −2", "reveal")
    app.press("Ctrl+Z")
    app.command("settings")
    app.click("Ask sums that go below zero")
    app.press("Esc", "-", "2", "Return")
    assert app.moves[-1] == "answer -2"


def test_lowest_wins_is_said_where_the_dice_are_picked(omkast):
    app = lesson(omkast, Level.PAPER, TO_TWELVE[:1], rules={"winner": "lowest"})
    assert app.view.prompt == "Lowest wins! Pick two dice to add up."


def test_a_sum_is_still_owed_after_the_level_is_changed_to_showing(omkast):
    app = lesson(omkast, Level.PAPER, [*TO_TWELVE[:2], "level 1 show"])
    app.quit()
    app = omkast()
    app.press("Return")
    board = app.window.table.board
    for y in range(10, board.height(), 60):
        QTest.mouseMove(app.window.windowHandle(), QPoint(board.width() // 2, y))
    app.click("Show me")
    assert app.view.equation == "6 + 1 = 7"


def test_in_counting_up_a_tap_on_the_line_gives_the_number_of_steps(omkast):
    moves = ["throw 4 4 1 1 1", "aside 1 2", "answer 8", "throw . . 6 6 6", "aside 3", "answer 5"]
    app = lesson(omkast, Level.PAPER, moves)
    board = app.window.table.board
    assert app.view.line.marker == 6
    app.click_at((board.view_layout.line.at(8) * board.unit).toPoint())
    assert (app.view.line.marker, app.view.answer) == (8, "2")
