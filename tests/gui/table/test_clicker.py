"""A presenter's clicker: taking a choice back, reaching a number, and a blanked projector."""

from engine.players import Level, Player
from engine.record import Lesson
from gui.table.clicker import UNDO
from tests.driver import moves_to_row

PLUSS = "pluss-og-minus"


def everyone_plays(omkast, *moves):
    the_class = [Player("3B", level=Level.TOGETHER)]
    return omkast().start(PLUSS, the_class, moves, {"rounds": 1}, lesson=Lesson(everyone=True))


def marked_numbers(app, presses):
    labels = []
    for _ in range(presses):
        app.press("PgUp")
        kind, index = app.view.marked
        labels.append(app.view.pad[index].label if kind == "pad" else kind)
    return labels


def test_a_wrong_pick_is_taken_back(omkast):
    app = everyone_plays(omkast, "throw 6 5 1 1 1", "aside 3 4")
    app.press("PgUp", "PgUp")
    assert app.view.marked == UNDO
    app.press("PgDown")
    assert app.moves == ["throw 6 5 1 1 1"]
    assert app.view.marked != UNDO


def test_undo_is_not_offered_where_it_would_ask_a_question(omkast):
    app = omkast().start(moves=moves_to_row("Thup"))
    app.press("PgDown")
    assert app.moves[-1].startswith("throw")
    assert "undo" not in marked_numbers(app, 9)


def test_bids_are_reached_nearest_first(omkast):
    app = omkast().start(moves=moves_to_row("Ztilhsak"))
    assert marked_numbers(app, 5) == ["action", "19", "17", "20", "16"]
    app.press("PgDown", "PgDown")
    assert app.moves[-1] == "bid 16"


def test_nothing_moves_on_while_a_second_screen_is_blank(omkast):
    app = omkast().start()
    projector = app.window.projector
    projector._other_screen = lambda *_, **__: app.window.screen()
    app.press("F8", "B")
    assert not projector.shared
    app.press("PgDown", "PgDown", "PgDown", "Space")
    app.click("action1")
    assert app.moves == []
    app.command("blank")
    app.press("PgDown")
    assert len(app.moves) == 1
