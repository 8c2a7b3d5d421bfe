"""Real dice are entered, and corrected afterwards."""

import pytest

from tests.driver import moves_to_row


def real(omkast, row, **rules):
    return omkast().start(moves=moves_to_row(row, **rules), rules=rules, real_dice=True)


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_a_whole_game_is_typed_in(omkast, game, by_mouse):
    app = omkast(animation=True).start(game, real_dice=True)
    app.play_out(by_mouse, paint=not by_mouse)
    assert app.state.finished
    assert (game == "crazy") == any(move.startswith("final") for move in app.moves)


def test_a_turn_takes_five_digits_and_enter(omkast):
    app = real(omkast, "Wonk")
    app.press(*"2337", "Return", *"41", "Backspace", "5")
    assert app.view.equation == "3 + 3 + 4 + 5 = 15"
    app.press("Return")
    assert app.moves[-2:] == ["final 2 3 3 4 5", "score"]


@pytest.mark.parametrize(("rule", "points"), [("pick-up", 5), ("stays", 4)])
def test_spel_takes_a_fifth_die_only_if_it_may_be_picked_up(omkast, rule, points):
    app = real(omkast, "Spel", floor_die=rule)
    app.press(*"11111", "Return")
    assert app.state.column(0) == {"Spel": points}


def test_bwap_asks_whether_a_five_showed(omkast):
    app = real(omkast, "Bwap", bwap="rerolls")
    app.press(*"11223")
    assert app.view.equation == "Did a reroll show a five?"
    app.press("Space", "Return", *"11223", "Return")
    assert [app.state.column(seat)["Bwap"] for seat in (0, 1)] == [0, 25]


def test_a_typo_is_undone_without_a_question(omkast):
    app = real(omkast, "Thup")
    app.press(*"66661", "Return", "Ctrl+Z", "Backspace", "6", "Return")
    assert app.state.column(0)["Thup"] == 30
    assert not app.window.session.game.setup.rewound


def test_an_earlier_turn_is_corrected_and_all_after_it_follows(omkast):
    app = omkast().start(players=["Åsa"], real_dice=True)
    for dice in ("1114", "23345", "33321", "44126", "11223", "66541"):
        app.press(*dice, "Return")
    assert app.state.column(0)["Snurr"] == 28
    app.press("Up", *["Up"] * 8, "F2", *"1111", "Return")
    column = app.state.column(0)
    assert (column["Spel"], column["Summa"], column["Snurr"]) == (4, 83, 38)
    assert app.window.store.load(app.window.session.game.setup.id).replay() == app.state


def test_an_illegal_correction_is_refused_and_changes_nothing(omkast):
    app = omkast().start(players=["Åsa"], real_dice=True, rules={"floor_die": "stays"})
    app.press(*"1114", "Return", "F2")
    before = app.moves
    app.click("die5", "1", "Correct the dice")
    assert "wrong number of dice" in app.window.stack.dialogs[0].text
    assert app.moves == before


def test_one_die_is_corrected_by_mouse_and_this_turn_keeps_its_dice(omkast):
    app = omkast().start(players=["Åsa"], real_dice=True)
    app.press(*"1134", "Return", *"23345", "F2")
    app.click("die3", "1", "Correct the dice")
    assert app.moves == ["final 1 1 1 4", "score"]
    assert [die.face for die in app.view.dice] == [2, 3, 3, 4, 5]


def test_a_die_too_many_is_erased(omkast):
    app = omkast().start(players=["Åsa"], real_dice=True)
    app.press(*"11341", "Return", "F2")
    app.click("die5", "Erase", "Correct the dice")
    assert app.moves[0] == "final 1 1 3 4"


@pytest.mark.parametrize(
    ("row", "request_"),
    [
        ("Wonk", "You may reroll twice. Then enter the dice."),
        ("Bwap", "Reroll twice, then enter the dice."),
        ("Chomp", "You may reroll twice. Enter the dice before you turn them over."),
        ("Yap", "Throw, then enter the dice."),
        ("Crazy", "Reroll once or twice, then enter the dice."),
    ],
)
def test_the_table_says_how_often_to_throw(omkast, row, request_):
    assert real(omkast, row).view.verdict == request_
