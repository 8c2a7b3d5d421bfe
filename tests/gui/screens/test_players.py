"""A real table: people come, go and change their minds."""

from PySide6.QtWidgets import QLineEdit

from engine.players import Level
from tests.driver import moves_until


def type_into(app, name, text):
    fields = app.page.findChildren(QLineEdit)
    next(each for each in fields if each.isVisible() and each.accessibleName() == name).setFocus()
    app.press("Ctrl+A")
    app.type(text)


def test_a_latecomer_joins_and_catches_up(omkast):
    app = omkast().start(moves=moves_until(4))
    app.press("P")
    type_into(app, "A latecomer", "Cleo")
    app.press("Return", "Esc")
    assert (app.view.headline, app.view.title) == ("Cleo’s turn", "Spel")
    app.play_out(paint=False)
    assert len(app.state.column(2)) == 18


def test_renaming_reordering_and_leaving_are_moves(omkast):
    app = omkast().start(players=["Åsa", "Bo", "Cleo"])
    app.press("P")
    type_into(app, "Bo", "Bosse")
    app.click("Move Cleo earlier", "Take out of the game", "Done")
    assert app.moves == ["rename 2 Bosse", "order 1 3 2", "leave 1"]
    assert app.view.headline == "Cleo’s turn"
    app.press("Ctrl+Z")
    assert app.view.headline == "Åsa’s turn"


def test_one_player_is_not_offered_a_shuffle(omkast):
    app = omkast().start()
    app.press("P")
    assert "Shuffle" in [each.accessibleName() for each in app.buttons()]
    app.click("Take out of the game")
    assert "Shuffle" not in [each.accessibleName() for each in app.buttons()]


def test_an_empty_name_is_refused_with_its_reason(omkast):
    app = omkast().start()
    app.press("P")
    app.click("Join the game")
    assert app.window.stack.dialogs[0].text == "A name is empty."
    assert app.moves == []


def test_finish_after_this_round_ends_with_places(omkast):
    app = omkast().start(moves=moves_until(3))
    app.command("players")  # In Wonk, P would throw like any other letter.
    app.click("Finish after this round", "Done")
    assert app.view.progress == "Round 2 of 2"
    app.play_out()
    assert app.view.players[0].place == 1
    assert list(app.state.column(1)) == ["Spel", "Wonk"]


def test_one_control_sets_everyones_level_and_keeps_the_picked_dice(omkast):
    app = omkast().start("pluss-og-minus")
    app.press("Space", "1", "2", "P")
    app.click("Step by step", "Done")
    assert [seat.player.level for seat in app.state.seats] == [Level.PAPER] * 2
    app.press("Space")
    assert app.state.question


def test_a_crowd_is_leafed_through_or_searched(omkast):
    app = omkast().start("pluss-og-minus", [f"Nr {n}" for n in range(1, 301)])
    app.press("P")
    assert len(app.buttons()) < 100
    app.click("Later players", "Move Nr 9 earlier", "Move Nr 9 earlier")
    assert app.state.order[6] == 8
    type_into(app, "Find a player", "3")
    app.type("0")
    app.type("0")
    app.click("Take out of the game", "Mental maths")
    assert app.state.seats[299].left
    assert {seat.player.level for seat in app.state.seats[:299]} == {Level.HEAD}
