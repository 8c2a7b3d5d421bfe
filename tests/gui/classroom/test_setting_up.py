import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

from engine.crazy.rules import CrazyRules
from engine.players import Level
from engine.pluss.rules import PlussRules
from gui.export.paper_page import PaperPage
from gui.kit.i18n import tr


def words(app):
    shown = [each for each in app.page.findChildren(QWidget) if each.isVisible()]
    return "\n".join(
        each.text() if isinstance(each, QLabel) else each.accessibleName() for each in shown
    )


def players(app):
    return [seat.player for seat in app.state.seats]


def member(app, name):
    [chip] = [b for b in app.buttons() if b.objectName().startswith("member") and b.caption == name]
    return chip


def team_of(app, name):
    return member(app, name).accessibleDescription()


def choose(app, whose, caption):
    [button] = [
        b for b in app.buttons() if (b.accessibleDescription(), b.caption) == (whose, caption)
    ]
    button.setFocus()
    app.press("Space")


def test_everyone_plays_off_the_trail_without_a_list(other_ways):
    app = other_ways()
    app.click("Everyone plays")
    assert "about 15 min" in words(app)
    app.click("Start")
    assert [(each.name, each.level) for each in players(app)] == [("The class", Level.TOGETHER)]
    assert app.state.everyone
    assert app.window.session.game.setup.stop is None


def test_the_pupils_sheet_is_one_click_away_and_has_the_lessons_rounds(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("Everyone plays", "Rounds: fewer", "The pupils’ sheet")
    assert isinstance(app.page, PaperPage)
    assert app.button("Print…")
    assert "4" in words(app).splitlines()


@pytest.mark.parametrize("lang", ["en", "sv", "nb"])
def test_each_way_fits_a_small_screen_without_scrolling(other_ways, class_of_28, lang):
    app = other_ways(class_of_28, lang=lang, size=(1024, 768))
    for way in ("Everyone plays", "In teams", "One by one"):
        app.click(tr(way))
        [area] = [each for each in app.page.findChildren(QScrollArea) if each.isVisible()]
        assert area.widget().height() <= area.viewport().height(), way


def test_28_pupils_play_in_teams_after_one_paste_and_three_clicks(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("One by one")
    assert "about 120 min: more than a lesson" in words(app)
    app.click("In teams")
    assert "about 25 min" in words(app)
    app.click("Start")
    [kept] = app.window.store.classes.all()
    members = {each.id: each.name for team in players(app) for each in team.members}
    assert [members[each.id] for each in kept.pupils][:3] == ["Emma Be.", "Emma Ba.", "Åsa"]
    assert (len(members), players(app)[1].name) == (28, "The Foxes")
    assert {each.level for each in players(app)} == {Level.PAPER}
    assert app.window.session.game.setup.lesson.class_id == kept.id


def test_next_week_the_class_is_there_and_absence_is_a_tick(other_ways, class_of_28):
    other_ways(class_of_28).window.close()
    app = other_ways()
    app.click("In teams", "28 of 28 are here", "Åsa", "Noah", "Vetle", "Noah")
    assert "26 of 28 are here" in words(app)
    app.click("One by one", "Start")
    assert len(players(app)) == 26
    assert "Åsa" not in [each.name for each in players(app)]


def test_with_nobody_here_there_is_no_game(other_ways):
    app = other_ways(["Ida", "Bo"])
    app.click("Ida", "Bo", "In teams", "More choices")
    assert not app.button("Start").isEnabled()


def test_a_tick_far_down_keeps_the_scroll_and_the_focus(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("In teams", "More choices", "Hide the rankings")
    before = app.button("Hide the rankings").mapTo(app.window, app.window.rect().topLeft())
    app.button("We throw real dice").setFocus()
    app.press("Space")
    assert app.window.focusWidget() is app.button("We throw real dice")
    assert app.button("Hide the rankings").mapTo(app.window, app.window.rect().topLeft()) == before
    assert 0 < before.y() < app.window.height()


def test_a_pupil_is_moved_by_keys_by_clicks_and_by_dragging(other_ways):
    app = other_ways(["Ida", "Bo", "Eva", "Per"])
    app.click("In teams")
    home = team_of(app, "Ida")
    member(app, "Ida").setFocus()
    app.press("Right")
    away = team_of(app, "Ida")
    assert away != home
    assert app.window.focusWidget() is member(app, "Ida")

    app.click(member(app, "Ida").objectName(), "Move here")
    assert team_of(app, "Ida") == home

    chip = member(app, "Ida")
    other = next(member(app, name) for name in ("Bo", "Eva", "Per") if team_of(app, name) == away)
    there = chip.mapFromGlobal(other.mapToGlobal(other.rect().center()))
    QTest.mousePress(chip, Qt.MouseButton.LeftButton)
    QTest.mouseMove(chip, there)
    QTest.mouseRelease(chip, Qt.MouseButton.LeftButton, pos=there)
    QApplication.processEvents()
    app.click("Start")
    [team] = [each for each in players(app) if each.name == away]
    assert len(team.members) == 3
    assert "Ida" in [each.name for each in team.members]


def test_too_few_teams_get_the_rounds_that_they_need(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("In teams", "Teams: fewer", "Teams: fewer", "Play 7 rounds", "Deal again", "Start")
    assert (len(players(app)), app.state.rules.rounds) == (4, 7)


def test_every_choice_reaches_the_game(other_ways):
    app = other_ways(["Ida", "Bo"])
    app.click("More choices", "Mental maths", "Rounds: fewer", "Lowest total wins")
    app.click("Hide the rankings", "We throw real dice", "The players add up")
    app.click("A level for each pupil")
    choose(app, "Bo", "Omkast does the sums")
    app.click("Done", "Show on the projector", "Start")
    setup = app.window.session.game.setup
    assert [each.level for each in players(app)] == [Level.HEAD, Level.SHOW]
    assert setup.rules == PlussRules(rounds=4, winner="lowest")
    assert setup.real_dice
    assert setup.own_totals
    assert setup.lesson.hide_ranking
    assert app.window.projector.on


def test_a_small_group_has_time_for_all_of_crazy(other_ways):
    app = other_ways(["Ida", "Bo"])
    app.click("More choices", "Crazy", "Start")
    assert (app.state.rules, len(players(app))) == (CrazyRules(), 2)


def answer_one_sum(app, off_by):
    app.press("Space", "1", "2", "Space")
    question = app.state.question
    app.press(*str(question.answer + off_by), "Return")
    return question


@pytest.mark.parametrize(("lang", "large"), [("sv", False), ("sv", True), ("nb", True)])
def test_nothing_is_wider_than_a_small_screen(other_ways, class_of_28, lang, large):
    names = [*class_of_28, "W" * 40 + " Berg"]
    app = other_ways(names, lang=lang, large_text=large, size=(1024, 768))

    def check():
        QApplication.processEvents()
        [area] = [each for each in app.page.findChildren(QScrollArea) if each.isVisible()]
        assert area.widget().width() <= area.viewport().width()
        assert area.width() <= 1024
        assert all(button.accessibleName() for button in app.buttons())

    app.click(tr("Everyone plays"))
    check()
    app.click(tr("One by one"))
    app.click({"sv": "Fler val", "nb": "Flere valg"}[lang])
    check()
    app.click("I lag")
    check()
    app.press("Escape")
    app.click(tr("Edit the class"))
    check()
    app.press("Escape")
    app.click(tr("Other ways to play"), "next step")
    answer_one_sum(app, off_by=1)
    app.window.session.rematch()
    app.window.pages.report()
    check()
    app.window.stack.open(PaperPage(app.window.stack))
    check()
    app.window.pages.export()
    check()


def test_more_choices_come_into_view(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("More choices")
    assert not app.button("We throw real dice").visibleRegion().isEmpty()


def test_the_way_to_play_is_chosen_with_the_arrow_keys(other_ways):
    app = other_ways(["Ida", "Bo"])
    app.button("One by one").setFocus()
    app.press("Left", "Left")
    assert app.button("Everyone plays").isChecked()


def test_a_class_plays_half_of_crazy_and_may_do_its_sums(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("More choices", "Crazy")
    assert app.button("In teams").isChecked()
    assert app.button("Second half").isChecked()
    assert app.button("Second half").note == "about 30 min"
    app.click("The pupils do the sums", "Start")
    assert app.state.rules.changed == {"half": "first"}
    assert {each.level for each in players(app)} == {Level.HEAD}


def test_a_small_group_is_none_and_a_few_ticks_and_is_there_next_week(other_ways, class_of_28):
    app = other_ways(class_of_28)
    app.click("One by one", "None", "Noah", "Tuva", "Ella")
    app.window.close()
    app = other_ways()
    assert "28 of 28 are here" in words(app)  # The class may be watching.
    app.click("A small group", "Start")
    assert [each.name for each in players(app)] == ["Noah", "Ella", "Tuva"]
    [played] = app.window.store.classes.lessons(app.window.session.game.setup.class_id)
    assert played.group


def test_the_classes_level_leaves_a_pupils_own_before_and_during_the_game(other_ways):
    app = other_ways(["Ida", "Bo"])
    app.click("More choices", "A level for each pupil")
    choose(app, "Bo", "Omkast does the sums")
    app.click("Done", "Mental maths")
    assert "1 pupil keeps their own level" in words(app)
    app.click("Start")
    assert [each.level for each in players(app)] == [Level.HEAD, Level.SHOW]
    app.press("P")
    choose(app, "Everyone’s level", "Step by step")
    assert [each.level for each in players(app)] == [Level.PAPER, Level.SHOW]
