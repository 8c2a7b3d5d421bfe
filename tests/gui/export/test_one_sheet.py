"""The screen, the exports and `show` tell the same of a game."""

import pytest

from engine.record import Lesson
from gui.export.contents import contents
from gui.main import main
from tests.driver import moves_until


@pytest.fixture
def told(capsys):
    def by_all(app):
        """Each line's name and its first player's cell, checked to be the same everywhere."""
        model, export = app.window.table.protocol.model, contents(app.window.session.game.record)
        lines = [(model.title(row), model.points(row, 0)) for row in range(model.rowCount())]
        assert [(each.name, each.values[0]) for each in (*export.rows, export.totals[0])] == lines
        main(["show", "--data-dir", str(app.folder)])
        shown = capsys.readouterr().out.splitlines()
        assert [line.split()[0] for line in shown[2:-1]] == [name for name, _ in lines]
        return dict(lines), export, shown

    return by_all


@pytest.mark.parametrize(
    ("game", "rounds", "rows"),
    [
        ("pluss-og-minus", 1, "1 2"),
        ("crazy", 4, "Spel Wonk Whomp Poyl Bwap"),
        ("crazy", 5, "Spel Wonk Whomp Poyl Bwap Thup Summa Snurr"),
    ],
)
def test_a_game_that_finishes_early_has_only_the_rows_that_it_fills(
    omkast, told, game, rounds, rows
):
    app = omkast().start(game, moves=[*moves_until(2 * rounds, game), "finish"])
    assert list(told(app)[0]) == [*rows.split(), "Total"]


def test_the_rows_of_someone_who_has_left_stay(omkast, told):
    moves = [*moves_until(3, players=1), "join Bo", "leave 1", "finish"]
    app = omkast().start(players=["Åsa"], moves=moves)
    assert app.state.rounds == 1
    assert list(told(app)[0]) == ["Spel", "Wonk", "Whomp", "Total"]


def test_a_total_that_a_pupil_owes_is_shown_nowhere(omkast, told):
    moves = moves_until(2, "pluss-og-minus")
    app = omkast().start("pluss-og-minus", moves=moves, rules={"rounds": 1}, own_totals=True)
    lines, _, shown = told(app)
    assert lines["Total"] is None
    assert shown[-2].split() == ["Total", "?", "?"]
    app.play_out()
    assert told(app)[0]["Total"] == app.state.total(0)


def test_a_hidden_ranking_names_no_winner_anywhere(omkast, told):
    app = omkast().start(moves=moves_until(30), lesson=Lesson(hide_ranking=True))
    _, export, shown = told(app)
    assert not export.outcome
    assert not export.winners
    assert not app.window.table.protocol.model.places
    assert shown[-1] == "The game is over"
