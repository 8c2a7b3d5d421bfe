"""Lessons week after week, with the program closed in between; and who comes and goes in one."""

import threading

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from engine.players import Level
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.classes import Classes
from gui.history.game_list import GameList

NAMES = ["Ida", "Bo", "Eva", "Per", "Liv", "Ali"]


@pytest.fixture
def monday(omkast):
    """Each call closes the window and starts afresh, at a class's other ways to play."""
    apps = []

    def start(*school_class):
        for app in apps[-1:]:
            QApplication.processEvents()
            app.quit()
        apps.append(app := omkast())
        for name in ("2A", "2B") * (len(apps) == 1):
            pupils = tuple(ClassPupil(name + each, each, "Berg") for each in NAMES)
            app.window.store.classes.save(SchoolClass(name, name, pupils))
        app.click("Classroom", *school_class, "Other ways")
        return app

    return start


def teams(app):
    return {
        seat.player.name: {each.name for each in seat.player.members} for seat in app.state.seats
    }


def one_round_shown(app):
    app.click("More choices", "Omkast does the sums", *["Rounds: fewer"] * 4, "More choices")


def test_last_weeks_lesson_runs_again_in_three_clicks_with_others_first(monday):
    app = monday("2B")
    app.click("In teams", "Deal again")
    one_round_shown(app)
    app.click("More choices", "Hide the rankings", "Start")
    setup, first = app.window.session.game.setup, teams(app)
    starters, threw = [], []
    for week in range(3):
        if week:
            app = monday()
            app.click("Start")
        again = app.window.session.game.setup
        assert (again.lesson, again.rules, teams(app)) == (setup.lesson, setup.rules, first)
        starters.append(app.state.player.name)
        threw += [seat.member(0).name for seat in app.state.seats]
        app.play_out(paint=not week)
    assert starters == ["The Wolves", "The Foxes", "The Wolves"]
    assert sorted(threw) == sorted(NAMES)


def test_each_class_keeps_its_own_choices_but_not_who_was_away(monday):
    app = monday("2B")
    app.click("Everyone plays", "Back", "2A", "Other ways", "Bo", "More choices", "Mental maths")
    app.click("Show on the projector")
    app = monday("2B")
    assert app.button("Everyone plays").isChecked()
    assert not app.button("Show on the projector").isChecked()
    app.click("Back", "2A", "Other ways", "Start")
    assert [(each.player.name, each.player.level) for each in app.state.seats] == [
        (name, Level.HEAD) for name in NAMES
    ]
    assert app.window.projector.on


def test_last_weeks_teams_come_back_after_a_click_too_many(monday):
    app = monday()
    app.click("In teams", "Start")
    old = teams(app)
    app = monday()
    app.click("Teams: more", "Back to the old teams", "Start")
    assert teams(app) == old


def test_a_deleted_pupil_goes_from_what_is_remembered(monday):
    app = monday()
    app.click("In teams")
    classes = app.window.store.classes
    assert "2AEva" in str(classes.choices("2A"))
    classes.delete_pupil("2A", "2AEva")
    assert "2AEva" not in str(classes.choices("2A"))
    app = monday()
    app.click("Start")
    assert set.union(*teams(app).values()) == set(NAMES) - {"Eva"}


def test_start_waits_for_earlier_games_that_are_slow_to_read(monday, monkeypatch):
    app = monday()
    one_round_shown(app)
    app.click("Start")
    app.play_out()
    lessons, pressed, threads = Classes.lessons, threading.Event(), []

    def slowly(*arguments):
        threads.append(threading.current_thread())
        if len(threads) == 1:
            pressed.wait(30)
            return []
        return lessons(*arguments)

    app = monday()
    app.click("Back")
    monkeypatch.setattr(Classes, "lessons", slowly)
    monkeypatch.setattr("gui.classroom.other_ways.GRACE", 0.01)
    app.click("Other ways", "Start")
    pressed.set()
    assert app.state.player.name == "Bo"
    assert threading.main_thread() not in threads


@pytest.mark.parametrize("confirm", ["Done", "Join the game"])
@pytest.mark.parametrize("other_team", [False, True])
def test_a_latecomer_joins_the_team_that_is_marked(monday, confirm, other_team):
    app = monday()
    app.click("In teams")
    own = app.button("member 2AEva").accessibleDescription()
    app.click("6 of 6", "present 2AEva", "Start")
    app.press("P")
    app.click("Eva")
    assert app.button(own).isChecked()
    [team] = set(teams(app)) - {own} if other_team else {own}
    app.click(team, confirm)
    assert [name for name, members in teams(app).items() if "Eva" in members] == [team]


def test_a_members_level_is_changed_in_mid_game_and_no_one_elses(monday):
    app = monday()
    app.click("In teams", "Start")
    app.press("P")
    name = app.state.member.name
    app.click(name)
    [level] = [
        each
        for each in app.buttons()
        if (each.accessibleDescription(), each.caption) == (name, "Mental maths")
    ]
    level.setFocus()
    app.press("Space")
    team = app.state.seats[0]
    assert [*map(team.level_of, team.present)] == [Level.HEAD, Level.PAPER, Level.PAPER]


def test_a_latecomer_gets_a_column(monday):
    app = monday()
    app.click("Eva", "Start")
    app.press("P")
    app.click("Eva", "Done")
    player = app.state.seats[-1].player
    assert (player.name, player.id, player.level) == ("Eva", "2AEva", Level.PAPER)


def test_a_guest_who_is_typed_in_joins_a_team(monday):
    app = monday()
    app.click("In teams", "Start")
    app.press("P")
    app.button("Join the game").setFocus()
    app.press("Shift+Tab")
    app.type("Kim")
    app.press("Return")
    assert "Kim" in teams(app)["The Wolves"]
    assert len(app.state.seats) == 2
    assert app.window.stack.dialogs[0].text == "Kim joins The Wolves."


def test_one_member_is_skipped_and_another_goes_home(monday):
    app = monday()
    app.click("In teams", "Start")
    first, second, third = (each.name for each in app.state.player.members)
    app.press("P")
    app.click(f"Skip {first}")
    assert app.state.member.name == second
    next_in_its_place = app.button(f"Skip {second}")
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        at, left = QPointF(20, 20), Qt.MouseButton.LeftButton
        click = QMouseEvent(kind, at, at, left, left, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(next_in_its_place, click)
    assert app.state.member.name == second
    app.click(third, f"{third} goes home", f"{second} goes home")
    assert (app.state.member.name, app.state.seats[0].present) == (first, [0])
    app.click(f"{first} goes home")
    assert app.state.playing == (1,)
    app.click("Done")
    app.press("Ctrl+Z")
    assert app.state.playing == (0, 1)


def test_the_history_names_the_class_and_finds_it(monday):
    app = monday("2B")
    app.click("Start")
    app = monday("2A")
    app.click("Start")
    app.window.commands.named["history"].trigger()
    games = app.page.findChild(GameList).games
    assert ["2A" in games.data(games.index(row)) for row in range(2)] == [True, False]
    [found] = history.find(app.window.store, "2b ida")
    assert found == games.ids[1]
