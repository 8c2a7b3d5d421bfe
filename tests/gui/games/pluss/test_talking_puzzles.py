"""The four puzzles that the class talks through: the question first, and the answer last."""

import re
from dataclasses import asdict

import pytest
from PySide6.QtGui import QImage

from engine.players import Level, Player
from engine.pluss.trail import stop_numbered
from engine.record import Lesson
from engine.strategies import Idea
from gui.games.pluss.puzzles.stage import PuzzleView
from gui.games.pluss.view import PlussEffect
from gui.kit.canvas import Canvas
from gui.kit.theme import PALETTES
from gui.table.motion import Clip
from tests.gui.games.pluss.test_everyone import ROUND


def at_the_puzzle(app, stop, round_=0):
    app.start(
        "pluss-og-minus",
        [Player("3B", level=Level.TOGETHER)],
        [*ROUND, "score"] * round_ + ROUND,
        asdict(stop_numbered(stop).rules),
        lesson=Lesson(everyone=True, stop=stop),
    )
    return press(app, "Space")


def press(app, *keys):
    for key in keys:
        app.settle()
        app.press(key)
    app.settle()
    return app


@pytest.fixture
def told(monkeypatch):
    """`told(app)` lists all that the board writes and says."""
    written, draw = [], Canvas.text

    def noting(canvas, rect, text, *rest, **options):
        written.append(text)
        draw(canvas, rect, text, *rest, **options)

    monkeypatch.setattr(Canvas, "text", noting)

    def everything(app):
        board = app.window.table.board
        layout, drawing = board.view_layout, app.director.game.drawing_for(app.view)
        picture = QImage(1, 1, QImage.Format.Format_RGB32)
        written.clear()
        with Canvas(picture) as canvas:
            drawing.still(canvas, layout, PALETTES["light"])
            for t in (0.3, 0.7, 1):
                drawing.under(
                    canvas, layout, PALETTES["light"], Clip(app.view, 1, PlussEffect.PUZZLE), t
                )
        return [*written, app.view.spoken]

    return everything


def numbers(texts):
    return {int(digits) for text in texts for digits in re.findall(r"\d+", text)}


@pytest.mark.parametrize("round_", range(3))
def test_no_way_of_thinking_tells_the_answer(omkast, told, round_):
    app = at_the_puzzle(omkast(), 9, round_)
    answer = app.view.sum.result
    assert not app.view.pad
    for key in ("Space", "1", "2", "3", "Space"):
        assert answer not in numbers(told(app))
        press(app, key)
    assert answer in numbers(told(app)[:-1])
    assert answer in numbers([app.view.spoken])


def test_a_clicker_draws_two_ways_before_it_comes_to_the_answer(omkast):
    app = press(at_the_puzzle(omkast(), 2), "PgDown", "PgDown", "PgDown")
    assert (len(app.view.ways), app.view.answered) == (2, False)
    assert press(app, "PgDown").view.answered


def test_a_way_is_tapped_and_an_answer_without_one_gets_the_best(omkast):
    app = press(at_the_puzzle(omkast(), 9), "Space")
    app.click("Count on")
    assert [way.idea for way in app.view.ways] == [Idea.COUNT]
    press(at_the_puzzle(app, 9), "Space", "Space")
    assert [way.idea for way in app.view.ways] == [Idea.NEXT_TEN]


def test_a_wrong_die_is_tried_out_and_the_paw_stays(omkast, told):
    app = at_the_puzzle(omkast(), 10)
    answer = app.view.puzzle.answer
    assert answer not in numbers(told(app))
    press(app, "1")
    assert (app.view.lifted, app.view.tried.change) == (False, -1)
    assert answer not in numbers(told(app))
    app.click(f"pad{answer}")
    assert app.view.lifted


def test_a_hidden_number_is_only_one_of_the_keys_and_can_be_typed(omkast, told):
    app = at_the_puzzle(omkast(), 3, 2)
    assert (app.view.puzzle.answer, len(app.view.pad)) == (11, 12)
    assert sum(11 in numbers([text]) for text in told(app)) == 1
    assert press(app, "1", "1").view.lifted
    assert "8 + 3 = 11" in told(press(app, "Space"))


def test_no_guess_leads_below_zero(omkast):
    app = at_the_puzzle(omkast(), 3, 2)
    assert press(app, "2").view.tried is None


@pytest.mark.parametrize(("stop", "round_"), [(6, 0), (6, 1), (10, 2)])
def test_the_right_answer_waits_until_the_troll_has_been_asked(omkast, told, stop, round_):
    app = at_the_puzzle(omkast(), stop, round_)
    puzzle = app.view.puzzle
    right = puzzle.lines[puzzle.wrong].step.result
    press(app, str(1 if puzzle.wrong else 2))
    assert not app.view.found
    app.click(f"pad{puzzle.wrong + 1}")
    assert app.view.found
    # The troll's count of its hops runs from 1 to 6.
    assert right not in numbers(told(app)) - (set(range(7)) if round_ == 1 else set())
    assert right in numbers(told(press(app, "Space")))


def test_the_sign_is_the_classs_guess_until_the_answer_is_asked_for(omkast, told):
    app = at_the_puzzle(omkast(), 7, 1)
    right = app.view.puzzle.sign
    assert told(app).count(right) == 1
    press(app, "2", "Space")
    assert (app.view.sign, app.view.drawn, told(app).count(right)) == ("=", True, 1)
    assert "than" not in app.view.spoken
    assert told(press(app, "Space")).count(right) == 2


@pytest.mark.parametrize("stop", [2, 3, 6, 7])
def test_page_down_alone_comes_to_the_end(omkast, stop):
    app = at_the_puzzle(omkast(True), stop)
    for _ in range(7):
        if isinstance(app.view, PuzzleView):
            press(app, "PgDown")
    assert not isinstance(app.view, PuzzleView)
