"""Half a game of Crazy, from the start screen to the statistics."""

import pytest
from PySide6.QtWidgets import QScrollArea

from engine.store import statistics
from gui.export.contents import contents
from tests.driver import moves_until


def notes(app):
    return [app.button(name).note for name in ("Whole game", "First half", "Second half")]


def test_the_minutes_follow_the_table(omkast):
    app = omkast()
    assert notes(app) == ["about 15 min", "about 6 min", "about 9 min"]
    app.click("Someone new", "Done", "Someone new", "Done")
    assert notes(app) == ["about 30 min", "about 12 min", "about 20 min"]
    app.click("We throw real dice")
    assert notes(app)[0] == "about 45 min"
    app.click("Pluss og minus")
    assert "First half" not in [each.accessibleName() for each in app.buttons()]


@pytest.mark.parametrize(
    ("half", "ends"), [("First half", ("Spel", "Snurr")), ("Second half", ("Uggle", "Crazy"))]
)
def test_a_half_is_played_out_and_kept_apart(omkast, half, ends):
    app = omkast()
    app.click("Player 2", half, "play")
    app.play_out()
    exported = contents(app.window.session.game.record)
    assert (exported.rows[0].name, exported.rows[-1].name) == ends
    assert exported.house_rules == f"House rules: {half}"
    (career,) = statistics.careers(statistics.read_results(app.window.store))
    assert career.best == app.state.total(0)
    assert career.row_means == app.state.column(0)
    app.window.go_home()
    assert app.button(half).isChecked()


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768)], ids=str)
@pytest.mark.parametrize("lang", ["sv", "nb", "en"])
def test_the_start_screen_fits_with_a_game_to_continue(omkast, lang, size):
    app = omkast(lang=lang, size=size).start(moves=moves_until(1))
    app.window.go_home()
    app.qtbot.wait(1)
    (area,) = (each for each in app.page.findChildren(QScrollArea) if each.isVisible())
    assert area.verticalScrollBar().maximum() == 0
