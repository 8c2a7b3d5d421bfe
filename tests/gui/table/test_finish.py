import pytest

from engine.record import Lesson
from tests.driver import moves_until


def finished(omkast, count, **options):
    *moves, last = moves_until(2 * count, "pluss-og-minus", count, rounds=2)
    names = [f"Pupil {n}" for n in range(count)]
    app = omkast(animation=True).start("pluss-og-minus", names, moves, {"rounds": 2}, **options)
    app.window.session.play(last)
    return app


@pytest.mark.parametrize("count", [1, 4, 30])
def test_the_race_ends_at_the_totals_and_every_player_gets_a_word_in_large_type(omkast, count):
    app, seen = finished(omkast, count), set()
    totals = sorted(map(app.state.total, range(count)), reverse=True)
    assert [line[-1] for line in app.director.view.race] == totals[:6]
    while app.director.motion.clip:
        app.director.motion.advance(900)
        app.window.repaint()
        told = app.window.table.board.view_layout.told
        assert len(told) <= 6
        seen |= {who.name for who in told if who.word}
        app.press("Space")
    assert len(seen) == len(app.window.table.board.view_layout.told) == count


def test_a_hidden_ranking_has_no_podium_and_no_race(omkast):
    app = finished(omkast, 8, lesson=Lesson("class", hide_ranking=True))
    app.settle(paint=True)
    assert app.view.race == () and all(who.word for who in app.view.players)
    assert [(who.look, who.place) for who in app.view.players] == [(n, None) for n in range(8)]
