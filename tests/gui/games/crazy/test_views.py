"""What Crazy's table says and urges, and how it is laid out in large type."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.crazy.rules import CrazyRules
from engine.players import Player, Skill
from gui.games.crazy import words
from gui.games.crazy.rules_page import examples
from gui.games.crazy.text_drawing import keep_numbers_with_words
from gui.kit.i18n import set_language
from gui.table.view import Role
from tests.driver import moves_to_row


def at(app, row, *moves, **options):
    return app.start(moves=[*moves_to_row(row), *moves], **options)


def test_a_reroll_is_not_yellow_while_it_would_throw_points_away(omkast):
    app = omkast().start(moves=["throw 1 3 4 6 (5)"])
    assert not app.view.action(Role.STEP).primary
    app.click("die1")
    assert app.view.action(Role.STEP).primary
    app.start(moves=["throw 2 3 4 6 (5)"])
    assert app.view.action(Role.STEP).primary


@pytest.mark.parametrize("row", ["Bwap", "Crazy"])
def test_with_all_five_kept_and_a_reroll_owed_the_table_says_what_to_do(omkast, row):
    app = at(omkast(animation=True), row, "throw 1 2 3 4 6")
    app.press(*"12345")
    app.settle(paint=True)
    assert app.view.prompt == "You must reroll. Take a die off the shelf."
    app.click("die1")
    assert not app.view.must_let_go
    assert app.view.action(Role.STEP).primary


@pytest.mark.parametrize("animation", [False, True])
def test_a_five_has_not_spoiled_bwap_while_it_can_be_rerolled(omkast, animation):
    app = at(omkast(animation=animation), "Bwap", "throw 1 2 3 4 5")
    assert app.view.verdict == "Throw the fives again!"
    assert "spoiled" not in app.view.spoken


def test_bwap_promises_no_points_while_a_reroll_is_owed(omkast):
    app = at(omkast(), "Bwap", "throw 1 2 3 4 6")
    assert (app.view.verdict, app.view.preview) == ("No fives yet, but you must reroll!", None)
    at(app, "Bwap", "throw 1 2 3 4 6", "throw 5 . . . .", "throw . 5 . . .")
    assert app.view.verdict == "The fives spoiled it: 0 points"


def test_the_points_at_kashlitz_are_explained_before_the_throw(omkast):
    app = at(omkast(), "Ztilhsak", "bid 20")
    assert app.view.verdict == "Your bid goes in Kashlitz: 20 points"


def test_the_hint_has_a_place_of_its_own(omkast):
    app = at(omkast(), "Poyl", "throw 4 4 4 1 2")
    app.click("hint")
    app.wait_for_computers()
    layout = app.window.table.board.view_layout
    assert app.view.hint.startswith("Keep 4, 4 and 4. After rerolling you may have about")
    assert layout.stage.bottom() <= layout.hint.top() < layout.buttons.top()


def test_no_line_ends_between_a_number_and_its_word():
    assert keep_numbers_with_words("Only fours: 8 points") == "Only fours: 8\xa0points"
    assert keep_numbers_with_words("More gives −20.") == "More gives\xa0−20."


def test_thup_shows_what_summa_and_snurr_would_be(omkast):
    app = at(omkast(), "Thup", "throw 6 6 6 6 6")
    assert app.view.prompt == "55 points so far."
    assert "backwards, so 42 becomes 24" in app.view.rule
    assert app.view.verdict == "Summa will be 85 and Snurr 58."
    assert not app.view.action(Role.WRITE).primary


def test_a_prompt_goes_when_it_no_longer_applies(omkast):
    app = at(omkast(), "Ztilhsak", "bid 20")
    assert app.view.prompt == "Aim for 20!"
    app.press("Space", "Space", "Space")
    assert app.view.prompt == ""


def test_a_trolls_turn_asks_nothing_of_the_people(omkast):
    app, players = omkast(animation=True), [Player("Tuss", computer=Skill.EASY), "Bo"]
    assert at(app, "Spel", "throw 1 3 4 6 (5)", players=players).view.prompt == ""
    assert at(app, "Ztilhsak", players=players).view.verdict == "Tuss is choosing a sum."
    assert at(app, "Ztilhsak", "bid 20", players=players).view.prompt == "Tuss aims for 20."


@pytest.mark.parametrize("row", ["Wonk", "Whomp", "Uggle-Gluten", "Shooka", "Crazy"])
def test_a_flick_throws_at_once(omkast, row):
    app = at(omkast(animation=True), row)
    board = app.window.table.board
    start = (board.view_layout.tray.handful.center() * board.unit).toPoint()
    QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(board, start / 2)
    QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=start / 2)
    assert len(app.state.turn.throws) == 1


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768)])
def test_large_text_does_not_shrink_the_dice(omkast, tmp_path, size):
    sides = []
    for large in (False, True):
        app = omkast(size=size, large_text=large, folder=tmp_path / str(large))
        at(app, "Thup", "throw 1 2 3 4 5")
        board = app.window.table.board
        sides.append(board.view_layout.poses[0].side * board.unit)
    assert sides[1] >= sides[0]


@pytest.mark.parametrize("language", ["en", "sv", "nb"])
def test_no_colon_or_full_stop_stands_between_two_numbers(qapp, language):
    set_language(language)
    rows = CrazyRules().rows
    lines = [words.rule_line(row) for row in rows]
    lines += [words.verdict(result) for row in rows for _, result in examples(row) if result]
    set_language("en")
    assert [line for line in lines if re.search(r"\d[:.] −?\d", line)] == []
