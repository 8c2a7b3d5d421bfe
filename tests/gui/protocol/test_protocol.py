import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.kit.canvas import Canvas
from tests.driver import moves_until

CLASS = ["Emma", "Emma", "Anna-Karin Margareta Gyllenhammar-Ødegård"]
CLASS += [f"Elev {number}" for number in range(27)]


def examples(omkast, data, name="crazy-examples"):
    app = omkast()
    app.window.pages.open_file(data / "records" / f"{name}.omkast")
    return app, app.window.table.protocol


def test_the_model_keeps_qts_rules_through_a_game(omkast, qtmodeltester):
    app = omkast().start("pluss-og-minus", rules={"rounds": 1})
    model = app.window.table.protocol.model
    app.play_out(each=lambda: qtmodeltester.check(model))
    assert (model.rowCount(), model.columnCount()) == (2, 2)


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768), (1920, 1080)])
def test_with_thirty_players_it_follows_the_turn_with_names_and_totals_pinned(omkast, size):
    app = omkast(size=size).start(players=CLASS, moves=moves_until(30 * 12 + 20, players=30))
    card = app.window.table.protocol
    for _ in range(14):
        app.press("Space", "Space", "Space", "Return")
        row, column = card.model.active
        cell = card.rows.visualRect(card.model.index(row, column))
        total = card.totals.visualRect(card.model.index(18, column))
        assert card.rows.viewport().rect().contains(cell)
        assert card.totals.viewport().rect().contains(total)
        assert total.left() == cell.left()
    assert app.window.rect().contains(card.geometry())


def test_at_the_finish_no_column_is_cut_in_half(omkast):
    moves = moves_until(15 * 28, players=28)
    card = omkast(size=(1024, 768)).start(players=CLASS[2:], moves=moves).window.table.protocol
    assert card.across.value() > 0
    assert card.across.value() % card.rows.columnWidth(0) == 0


def test_it_scrolls_down_to_the_round_in_play(omkast):
    moves = moves_until(2 * 60, "pluss-og-minus", rounds=99)
    card = omkast().start("pluss-og-minus", moves=moves, rules={"rounds": 99}).window.table.protocol
    assert card.down.isVisible()
    assert card.rows.viewport().rect().contains(card.rows.visualRect(card.model.index(60, 0)))


def test_namesakes_are_explanation_apart_and_a_long_name_stays_in_its_column(omkast, monkeypatch):
    boxes, draw = {}, Canvas.drawText

    def spy(canvas, rect, flags, text):
        boxes[text] = canvas.transform().mapRect(canvas.boundingRect(rect, flags, text))
        draw(canvas, rect, flags, text)

    monkeypatch.setattr(Canvas, "drawText", spy)
    app = omkast(size=(1024, 768)).start(players=CLASS[:4])
    app.window.grab()
    card = app.window.table.protocol
    assert {"Emma 1", "Emma 2"} <= boxes.keys()
    assert not card.across.isVisible()
    long = [box for text, box in boxes.items() if text.startswith(("An", "Gy"))]
    assert len(long) == 2
    assert all(box.width() <= card.rows.columnWidth(2) for box in long)


@pytest.mark.parametrize("players", [1, 4])
def test_under_large_text_it_takes_no_room_from_the_board(omkast, players):
    app = omkast().start(players=CLASS[3 : 3 + players])
    usual = app.window.table.board.size()
    app.window.preferences.change(large_text=True)
    assert app.window.table.board.size() == usual


def test_a_cell_explains_itself_on_hover(omkast, data):
    _, card = examples(omkast, data)
    QTest.mouseMove(card.rows.viewport(), card.rows.visualRect(card.model.index(1, 0)).center())
    explanation = card.bubble.explanation
    assert card.bubble.isVisible()
    card.bubble.grab()  # Painting it must not raise.
    assert explanation.throws == ((2, 3, 3, 4, 5),)
    assert explanation.lines == ("3 + 3 + 4 + 5 = 15", "Without twos: 15 points")


def test_a_cell_explains_itself_on_focus(omkast, data):
    app, card = examples(omkast, data, "pluss-example")
    app.press("Up")
    assert card.bubble.explanation.lines == (
        "6 + 5 = 11",
        "11 − 2 = 9",
        "9 + 6 = 15",
        "15 − 3 = 12",
    )
    app.press("Right")
    assert card.bubble.explanation.lines[-1] == "−3 − 6 = −9"
    app.press("Esc")
    assert not card.bubble.isVisible()


def test_every_filled_cell_has_an_explanation_that_ends_in_its_score(omkast, data):
    model = examples(omkast, data)[1].model
    for row in range(model.rowCount()):
        index = model.index(row, 0)
        assert index.data() in index.data(Qt.ItemDataRole.AccessibleDescriptionRole)[-16:]


def test_the_scoreboard_scrolls_to_the_turn_instead_of_shrinking(omkast):
    app = omkast().start(players=CLASS, moves=moves_until(20, players=30))
    app.press("F8")
    board = app.window.table.scoreboard
    assert board.isVisible()
    assert 20 in board.listed()[board.first :][: board.in_view]
    first = board.first
    app.press("Up")
    assert board.first == first - 1


@pytest.mark.parametrize(
    ("game", "rules"), [("crazy", {"half": "first"}), ("pluss-og-minus", {"rounds": 2})]
)
def test_what_is_on_the_screen_is_never_behind_the_game(omkast, game, rules):
    """A throw repaints one cell only. `grab` would paint everything anew, and hide a miss."""
    app = omkast().start(game, rules=rules)
    window, card, previews = app.window, app.window.table.protocol, set()

    def compare():
        area = card.rows.geometry().united(card.totals.geometry())
        area.moveTopLeft(card.mapTo(window, area.topLeft()))
        seen = window.screen().grabWindow(window.winId(), *area.getRect()).toImage()
        assert seen == window.grab(area).toImage().convertToFormat(seen.format())
        previews.add(card.model.preview)

    app.play_out(each=compare)
    assert len(previews) > 2
