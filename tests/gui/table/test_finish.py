"""The finish: the podium, the chart and the praise."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from engine.games import MEDALS
from engine.record import Lesson
from gui.kit.canvas import Canvas
from gui.kit.medals import draw_medal
from gui.screens.trophy_shelf import task_of
from tests.driver import moves_until


def finished(omkast, count, rounds=2, winner="highest", **options):
    rules = {"rounds": rounds, "winner": winner}
    *moves, last = moves_until(rounds * count, "pluss-og-minus", count, **rules)
    names = [f"Pupil {n}" for n in range(count)]
    app = omkast(animation=True).start("pluss-og-minus", names, moves, rules, **options)
    app.window.session.play(last)
    return app


@pytest.mark.parametrize("winner", ["highest", "lowest"])
@pytest.mark.parametrize("count", [1, 4, 30])
def test_a_line_begins_at_zero_and_rises_exactly_when_the_total_does(omkast, count, winner):
    app = finished(omkast, count, winner=winner)
    app.settle(paint=True)
    chart = app.window.table.board.view_layout.chart
    ranked = sorted(map(app.state.total, range(count)), reverse=winner == "highest")
    assert [totals[-1] for totals in app.view.running_totals] == ranked[:6]
    assert 0 in chart.ticks
    for totals in app.view.running_totals:
        assert totals[0] == 0
        assert chart.ticks[0] <= min(totals)
        assert chart.ticks[-1] >= max(totals)
        for before, after in pairwise(totals):
            assert (chart.point(1, after)[1] < chart.point(0, before)[1]) == (after > before)


def test_in_a_class_the_praise_is_first_shown_six_at_a_time(omkast):
    app, seen = finished(omkast, 30, rounds=5, lesson=Lesson("class")), set()
    board = app.window.table.board
    while app.director.motion.clip:
        assert len(board.view_layout.praised) <= 6
        seen |= set(board.view_layout.praised)
        app.press("Space")
    assert 6 < len(seen) < 30
    assert seen == set(board.view_layout.praised)


def test_a_hidden_ranking_has_no_podium_and_no_chart(omkast):
    app = finished(omkast, 8, lesson=Lesson("class", hide_ranking=True))
    app.settle(paint=True)
    assert app.view.running_totals == ()
    assert [(who.look, who.place) for who in app.view.players] == [(n, None) for n in range(8)]


def test_a_new_medal_is_handed_over_after_the_confetti_and_only_once(omkast):
    app = finished(omkast, 2, rounds=1)
    app.press("Space")
    assert app.director.shown.title == "A medal for Pupil 0 and Pupil 1!"
    assert app.director.shown.handed_over.task == "Play a whole game"
    app.settle(paint=True)
    assert app.director.shown.handed_over is None
    app.click("Play again")
    app.play_out()
    assert "first-game" not in [each.medal.key for each in app.view.new_medals]


def test_every_medal_has_its_own_words_and_picture(qapp):
    pictures = set()
    for medal in MEDALS:
        image = QImage(40, 52, QImage.Format.Format_ARGB32)
        image.fill(0)
        with Canvas(image) as canvas:
            draw_medal(canvas, QRectF(image.rect()), medal)
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == len(MEDALS)
    assert len(set(map(task_of, MEDALS))) == len(MEDALS)
