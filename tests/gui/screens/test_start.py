import pytest

from engine.players import Player, Skill
from gui.kit.cast import character
from gui.screens.start import StartPage
from gui.words.players import troll_names
from tests.driver import moves_until


def test_a_newcomer_throws_within_three_clicks(omkast):
    app = omkast()
    app.click("Pluss og minus", "play", "Throw")
    assert app.state.rules.game == "pluss-og-minus"
    assert len(app.moves) == 1


def test_names_rules_and_trolls_are_set_up_and_offered_again(omkast):
    app = omkast()
    app.click("Player 2", "Someone new")
    app.type("Tom & <b>Eva</b>")
    app.click("Done", "Troll King", "House rules", "Whomp counts triple", "We throw real dice")
    app.click("play")
    first = app.window.session.game.setup
    assert [each.name for each in first.players] == ["Player 1", "Tom & <b>Eva</b>", "Troll King"]
    assert first.players[2].computer is Skill.PERFECT
    assert (first.rules.changed, first.real_dice) == ({"whomp": "triple"}, True)
    app.press("Ctrl+N")
    app.click("play")
    assert app.window.session.game.setup.players == first.players
    app.window.close()
    again = omkast()
    again.click("play")
    second = again.window.session.game.setup
    assert (second.players, second.rules, second.real_dice) == (first.players, first.rules, True)


def test_the_goal_is_in_view_and_leads_to_the_others(omkast):
    app = omkast()
    app.click("Pluss og minus", "Goal: Highest total wins", "Land on 5", "Goal: Land on 5", "play")
    assert app.state.rules.changed == {"target": 5}


def tab_to(app, name):
    for _ in range(40):
        if app.window.focusWidget().accessibleName() == name:
            return app
        app.press("Tab")
    raise AssertionError(f"Tab does not reach {name}")


def test_the_keyboard_alone_sets_a_game_up(omkast):
    app = omkast()
    for control, name in (("Change Player 1", "Kari"), ("Change Player 2", "Ola")):
        tab_to(app, control).press("Space")
        app.type(name)
        app.press("Return")
    tab_to(app, "Pluss og minus").press("Space")
    tab_to(app, "Play").press("Return")
    assert [seat.player.name for seat in app.state.seats] == ["Kari", "Ola"]
    assert app.state.rules.game == "pluss-og-minus"


def test_enter_continues_at_the_same_dice_with_the_same_keeps(omkast):
    app = omkast().start()
    app.press("Space", "Return", "Space", "Return", "Space", "2", "Space")
    state, dice = app.state, app.view.dice
    app.window.close()
    again = omkast(seed=99)
    again.press("Return")
    assert (again.state, again.view.dice) == (state, dice)


def test_a_new_game_discards_no_other(omkast):
    app = omkast().start()
    app.press("Space")
    first = app.window.session.game.setup.id
    app.press("Ctrl+N")
    assert isinstance(app.page, StartPage)
    app.click("play")
    assert len(app.window.store.load(first).moves) == 1


def test_every_player_has_a_look_of_their_own(omkast):
    app = omkast()
    app.click("Change Player 1", "Owl", "Done", "Someone new", "Done", "Shuffle", "play")
    assert sorted(seat.player.look for seat in app.state.seats) == [0, 1, 2]


def test_a_second_fox_wears_a_hat(omkast):
    app = omkast()
    app.click("Change Player 1")
    assert app.button("Fox").accessibleDescription() == "Player 2’s twin"
    app.click("Fox", "Done", "play")
    assert [character(app.state.look(seat))[::3] for seat in (0, 1)] == [("fox", 1), ("fox", 0)]


def test_the_keyboard_picks_an_animal_and_a_troll_and_escape_changes_nothing(omkast):
    app = omkast()
    for player, animal, leaving in (("1", "Otter", "Return"), ("2", "Seal", "Escape")):
        tab_to(app, f"Change Player {player}").press("Space")
        tab_to(app, animal).press("Space")
        tab_to(app, "Done").press(leaving)
    tab_to(app, "Little Troll").press("Space")
    app.click("play")
    cast = [character(app.state.look(seat)).file for seat in app.state.order]
    assert cast == ["otter", "fox", "troll-easy"]


@pytest.mark.parametrize(("button", "play"), [("Svenska", "Spela"), ("Norsk", "Spill")])
def test_the_language_is_switched_and_remembered(omkast, button, play):
    app = omkast()
    app.click(button)
    assert app.button("play").accessibleName() == play
    assert omkast(lang=None).button("play").accessibleName() == play


def test_a_game_with_no_throw_does_not_take_over_continue(omkast):
    app = omkast().start(moves=["throw 1 1 1 4 (5)"]).start("pluss-og-minus")
    app.press("Ctrl+N", "Return")
    assert app.moves == ["throw 1 1 1 4 (5)"]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_dice_picked_since_the_last_throw_are_still_picked_on_resuming(omkast, game, restart):
    app = omkast().start(game, moves=moves_until(2, game))
    app.press("Space", "2", "4")
    picked = [die.picked for die in app.view.dice]
    assert sum(picked) == 2
    app.start(game)
    app.press("Ctrl+N")
    if restart:
        app.quit()
        app = omkast()
    app.click("Continue")
    assert [die.picked for die in app.view.dice] == picked


def in_view(app, widget):
    """Whether all of a widget's height can be seen without scrolling."""
    app.qtbot.wait(1)
    return widget.visibleRegion().boundingRect().height() == widget.height()


def test_the_options_fit_with_four_players_and_a_saved_game(omkast):
    app = omkast(size=(1024, 768))
    app.click("Someone new", "Done", "Someone new", "Done", "play")
    app.press("Space", "Ctrl+N")
    assert in_view(app, app.button("Continue"))
    assert in_view(app, app.button("Whole game"))


@pytest.mark.parametrize("saved_game", [False, True])
def test_large_text_leaves_both_games_and_the_players_in_view(omkast, saved_game):
    app = omkast(size=(1024, 768), large_text=True)
    if saved_game:
        app.click("play")
        app.press("Space", "Ctrl+N")
    for name in ("Crazy", "Pluss og minus", "Player 1", "Player 2"):
        assert in_view(app, app.button(name)), name


def test_default_names_follow_the_language_and_typed_ones_stay(omkast):
    app = omkast(lang="sv")
    app.click("Skogstrollet", "Någon ny")
    app.type("Kari")
    app.click("Klar", "play")
    app.quit()
    app = omkast(lang="en")
    app.click("play")
    names = [seat.player.name for seat in app.state.seats]
    assert names == ["Player 1", "Player 2", "Forest Troll", "Kari"]


@pytest.mark.parametrize("skill", Skill)
def test_play_again_lets_the_next_player_start_and_renames_the_troll(omkast, skill):
    app = omkast(lang="sv")
    players = ["Åsa", "Bo", Player(troll_names()[skill], computer=skill)]
    app.start("pluss-og-minus", players, moves_until(3, "pluss-og-minus", 3), {"rounds": 1})
    app.window.preferences.change(language="en")
    app.press("Ctrl+N")
    assert [seat.player.name for seat in app.state.seats] == ["Bo", troll_names()[skill], "Åsa"]
