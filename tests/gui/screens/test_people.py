"""The family's faces on the start screen, and the page that adds or changes a person."""

import pytest

from engine.players import Level, Player
from engine.record import Lesson
from engine.store.people import family, rename
from engine.store.trophies import read_trophies
from gui.kit.background import Background
from gui.screens.faces import Face
from gui.screens.start import StartPage
from gui.screens.trophy_shelf import TrophyShelf
from tests.driver import moves_until
from tests.gui.screens.test_start import in_view


def faces(app):
    return [each for each in app.buttons() if isinstance(each, Face)]


def people(app):
    return [each.caption for each in faces(app) if each.look is not None and each.look >= 0]


def order(app):
    return {each.caption: each.place for each in faces(app) if each.place}


def seated(app):
    return [seat.player for seat in app.state.seats]


def games(app):
    return {each.name: len(each.games) for each in family(app.window.store).people}


def home(app):
    app.window.go_home()
    return app


def retype(app, button, name):
    app.click(button)
    app.press("Ctrl+A")
    app.type(name)
    app.press("Return")


def message(app):
    return app.window.stack.dialogs[0].text


@pytest.fixture
def app(omkast):
    """Bo and Elsa are seated. Elza has played with Bo too."""
    app = omkast()
    for name in ("Elsa", "Elsa", "Elza"):
        app.start(players=["Bo", name])
    return home(app)


def test_a_child_keeps_her_animal_and_her_sums_after_sitting_a_game_out(omkast):
    app = omkast()
    app.click("Player 2", "Someone new")
    app.type("Elsa")
    app.click("I do the sums myself", "Mental maths", "Hare", "Done", "play")
    assert seated(app)[1].level is Level.SHOW, "Crazy asks no sums"
    home(app).click("Elsa", "play")
    app.quit()
    app = omkast()
    app.click("Elsa", "Pluss og minus", "play")
    assert seated(app) == [Player("Player 1", look=0), Player("Elsa", look=6, level=Level.HEAD)]


def test_they_play_in_the_order_of_the_taps(app):
    app.click("Bo", "Troll King", "Bo")
    assert order(app) == {"Elsa": 1, "Troll King": 2, "Bo": 3}
    app.click("play")
    assert [each.name for each in seated(app)] == ["Elsa", "Troll King", "Bo"]


def test_play_with_nobody_says_what_to_do(app):
    app.click("Bo", "Elsa", "play")
    assert message(app) == "First tap those who are playing."


def test_pupils_get_no_face(app):
    app.start(players=["Kari"], lesson=Lesson())
    assert people(home(app)) == ["Bo", "Elsa", "Elza"]


def test_an_unnamed_player_who_sat_out_has_no_face(omkast):
    app = omkast()
    app.click("play")
    home(app).click("Player 2", "play")
    assert people(home(app)) == ["Player 1"]


def test_an_unnamed_player_takes_their_games_along_to_a_name(omkast):
    app = omkast()
    app.click("play")
    retype(home(app), "Change Player 1", "Elsa")
    assert order(app) == {"Elsa": 1, "Player 2": 2}
    assert games(app) == {"Elsa": 1, "Player 2": 1}


def test_typing_the_right_name_merges_and_that_can_be_undone(app):
    app.click("Elza")
    retype(app, "Change Elza", "elsa")
    app.click("Yes, the same person")
    assert people(app) == ["Bo", "Elsa"]
    assert games(app) == {"Bo": 3, "Elsa": 3}
    app.click("Change Elsa", "Elza is someone else", "Back")
    assert games(app) == {"Bo": 3, "Elsa": 2, "Elza": 1}


def test_a_new_name_follows_into_the_unfinished_game(app):
    retype(app, "Change Bo", "Bosse")
    assert "Bosse and Elza" in app.button("Continue").accessibleDescription()
    app.click("Continue")
    assert [each.name for each in seated(app)] == ["Bosse", "Elza"]


def test_a_new_name_follows_into_play_again(app):
    app.start("pluss-og-minus", ["Bo"], moves_until(1, "pluss-og-minus", 1), {"rounds": 1})
    store = app.window.store
    rename(store, family(store).named("Bo"), "Bosse")
    app.press("Ctrl+N")
    assert [each.name for each in seated(app)] == ["Bosse"]


def test_two_who_played_together_are_not_merged(app):
    retype(app, "Change Bo", "Elsa")
    assert "Bo and Elsa have sat in the same game" in message(app)
    assert games(app) == {"Bo": 3, "Elsa": 2, "Elza": 1}


def test_someone_new_with_a_known_name_is_that_person(app):
    retype(app, "Someone new", "ELZA")
    app.click("Yes, that is me")
    assert order(app) == {"Bo": 1, "Elsa": 2, "Elza": 3}


def test_a_hidden_person_is_shown_again_from_someone_new(app):
    app.click("Change Bo", "Hide this player", "Hide")
    assert people(app) == ["Elsa", "Elza"]
    app.click("Someone new", "Show Bo again")
    assert isinstance(app.page, StartPage)
    assert order(app) == {"Elsa": 1, "Bo": 2}


def after_a_finished_game(app):
    app.start("pluss-og-minus", ["Bo", "Elsa"], moves_until(2, "pluss-og-minus"), {"rounds": 1})
    home(app).qtbot.waitUntil(lambda: "next medal" in [each.objectName() for each in app.buttons()])
    return app


def test_there_is_no_shelf_until_a_game_is_finished(app):
    app.page.read_trophies()
    app.page.findChild(Background).wait(None)
    assert not app.page.findChildren(TrophyShelf)


def test_a_click_on_the_next_medal_sets_its_game_up(omkast):
    app = after_a_finished_game(omkast())
    award = read_trophies(app.window.store).suggestion(["Bo", "Elsa"])
    app.click("Troll King", "Pluss og minus")
    assert "Press Play" not in app.button("next medal").caption
    app.click("next medal")
    assert app.button("next medal").caption.endswith(". Press Play!")
    app.click("play")
    assert app.state.rules == award.medal.rules
    assert [each.computer for each in seated(app)] == [None, None, award.medal.troll]


def test_a_face_in_the_cup_opens_that_persons_page(omkast):
    app = after_a_finished_game(omkast())
    app.click("Elsa: ")
    app.qtbot.waitUntil(lambda: app.page.title() == "Medals")
    assert app.button("Elsa").isChecked()


def test_fifteen_people_a_saved_game_and_the_shelf_need_no_scrolling(omkast):
    app = omkast(size=(1024, 768)).start(players=[f"Cousin {n}" for n in range(13)])
    after_a_finished_game(app)
    assert len(people(app)) == 15
    assert [each.caption for each in app.buttons() if not in_view(app, each)] == []
