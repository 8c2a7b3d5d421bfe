import zipfile
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QSlider

from engine.crazy.rules import CrazyRules
from engine.medals import Hat, with_hat
from engine.moves import Throw
from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.record_format import read_record
from engine.store import game_rows, history
from engine.store.people import family
from gui.app.pages import Pages
from gui.history.game_list import GameList
from gui.history.move_captions import move_caption
from gui.history.timeline import Timeline
from gui.kit.widgets import Picture
from tests.engine.store.playing import one_round, played, setup, spoil, with_moves
from tests.gui.remote import choose_file

BEGUN = played(setup(CrazyRules(), ["Åsa", "<b>Bo</b>"], "begun"), 5)
TIE = one_round("tie", {"Åsa": 7, "Cleo": 7, "Dag": 2})


@pytest.fixture
def opened(omkast):
    def open_(page, *records, **options):
        app = omkast(**options)
        for day, record in enumerate(records):
            app.window.store.adopt(record, f"2026-03-{day % 28 + 1:02}T18:00:00")
        page(app.window.pages)
        app.qtbot.wait(1)
        return app

    return open_


def visible(app, kind):
    return [each for each in app.page.findChildren(kind) if each.isVisible()]


def listed(app):
    (games,) = visible(app, GameList)
    return [games.games.index(row).data() for row in range(games.games.rowCount())]


def words(app):
    """All that the page says, in labels or to a screen reader."""
    labels = [each.text() for each in visible(app, QLabel)]
    return "\n".join(labels + [each.accessibleName() for each in visible(app, Picture)])


def test_every_game_is_listed_and_found_by_player_and_game(opened, qtmodeltester):
    app = opened(Pages.history, TIE, BEGUN)
    qtmodeltester.check(visible(app, GameList)[0].games)
    crazy, tie = listed(app)
    assert crazy.startswith("Crazy. Unfinished: round ")
    assert "<b>Bo</b>" in crazy
    assert tie == (
        "Pluss og minus. 1 round. Åsa 7 (won), Cleo 7 (won) and Dag 2. 1 Mar 2026, 18:00"
    )
    visible(app, QLineEdit)[0].setFocus()
    app.type("CLEO")
    assert listed(app) == [tie]
    app.click("Crazy")
    assert listed(app) == []
    assert not app.button("Delete").isEnabled()
    visible(app, QLineEdit)[0].setFocus()
    app.press(*["Backspace"] * 4)
    app.click("Both games", "Unfinished only")
    assert listed(app) == [crazy]


def test_the_keyboard_alone_continues_any_unfinished_game(opened):
    app = opened(Pages.history, BEGUN, TIE)
    assert not app.button("Continue").isEnabled()
    app.press("End", "Return")
    assert app.window.stack.table_in_view
    assert app.window.session.game.record == BEGUN


def test_a_click_chooses_a_game_and_the_choice_survives_a_change_of_language(opened):
    app = opened(Pages.history, BEGUN, TIE)
    (games,) = visible(app, GameList)
    app.click_at(games.viewport().mapTo(app.window, QPoint(200, games.rowViewportPosition(1) + 20)))
    app.window.preferences.change(language="sv")
    app.click("Fortsätt")
    assert app.window.session.game.record == BEGUN


def test_deleting_asks_first_and_takes_the_game_off_the_table(opened):
    app = opened(Pages.history, TIE, BEGUN)
    app.click("Continue")
    app.window.pages.history()
    app.press("Del", "Return")
    assert len(listed(app)) == 2
    app.press("Del")
    app.click("Delete")
    assert history.find(app.window.store) == ["tie"]
    assert len(listed(app)) == 1
    app.press("Escape")
    assert not app.window.stack.table_in_view


@pytest.mark.parametrize(
    ("button", "page"),
    [("Step through", "ReplayPage"), ("Review", "ReviewPage"), ("Export", "ExportPage")],
)
def test_a_game_leads_on_to_its_other_pages(opened, button, page):
    app = opened(Pages.history, TIE)
    app.click(button)
    assert type(app.page).__name__ == page


def test_a_damaged_game_says_so_and_hides_no_other(opened):
    app = opened(Pages.history, BEGUN, TIE)
    saved = app.window.store.database.read(game_rows.heads)[-1].id
    spoil(app.window.store, saved, "throw 7 7 7 7 7\n")
    app.press("Return")
    assert "This saved game is damaged: move 1" in app.window.stack.dialogs[0].text
    app.press("Escape", "Down", "Return")
    assert app.window.session.game.record == BEGUN


def test_stepping_through_shows_each_throw_with_the_protocol_of_that_moment(opened, data):
    record = read_record(data / "records/pluss-example.omkast")
    app = opened(lambda pages: pages.replay("example"), replace(record, id="example"))

    def seen():
        view, written = app.page.board.view_layout.view, app.page.protocol.model.points(0, 0)
        return view.state.player.name, app.page.caption.text(), view.equation, written

    assert seen() == ("Bjørn", "The game begins.", "", None)
    app.click("Step forward")
    assert [die.face for die in app.page.board.view_layout.view.dice] == [6, 5, 4, 2, 1]
    app.press("Right", "Right", "Right")
    assert seen() == ("Bjørn", "Sets aside 2", "11 − 2 = 9", None)
    app.press("PgDown")
    assert seen() == ("Bjørn", "Writes 12 points", "15 − 3 = 12", 12)
    app.click("Step back")
    assert seen() == ("Bjørn", "Throw 4 gives 3", "15 − 3 = 12", None)
    app.press("End", "Right", "PgDown")
    assert seen()[:2] == ("Kari", "Writes −9 points")
    app.click("Previous turn")
    assert seen()[:2] == ("Bjørn", "Writes 12 points")
    QTest.mouseClick(visible(app, QSlider)[0], Qt.MouseButton.LeftButton, pos=QPoint(1, 5))
    assert seen()[1] == "The game begins."


def test_every_kind_of_move_is_told_and_every_position_is_the_replayed_one(qapp):
    pupils = [Player("A", level=Level.PAPER), "B"]
    lesson = with_moves(
        setup(PlussRules(9), pupils, own_totals=True),
        *("join C", "rename 3 D", "order 1 3 2", "level 2 together", "leave 3"),
        *("throw 1 2 3 4 5", "aside 1 2", "reveal", "finish"),
    )
    real = with_moves(setup(CrazyRules(), "AB", real_dice=True), "final 1 1 2 3", "score")
    events = set()
    for record in (played(lesson), played(real)):
        timeline = Timeline(record)
        for position, step in enumerate(record.steps(), 1):
            assert timeline.frame(position) == step
            events.add(move_caption(timeline.frame(position)))
    assert events >= {
        *("C joins the game.", "C is now called D.", "D leaves the game."),
        *("The answer is shown: 1 + 2 = 3", "The dice showed 1, 1, 2 and 3"),
    }


def test_a_timeline_that_keeps_few_states_still_finds_every_move(monkeypatch):
    monkeypatch.setattr("gui.history.timeline.MOST_KEPT", 2)
    record = played(setup(PlussRules(9), "ABC"))
    timeline = Timeline(record)
    assert len(record.moves) > 200
    assert len(timeline._kept) == 3
    assert [timeline.frame(n + 1) for n in range(timeline.end)] == list(record.steps())


def test_a_persons_page_has_whole_numbers_and_the_charts_are_a_click_away(opened):
    lowest = one_round("lowest", {"Åsa": 3, "Dag": 9}, "lowest")
    pupils = one_round("pupils", {"Elev": 11}, lesson=Lesson())
    app = opened(Pages.person, TIE, one_round("2", {"Åsa": 4, "Dag": 11}), lowest, pupils)
    app.click("Åsa")
    assert "1 of 23 medals · 3 games · 2 wins" in words(app)
    assert "Play 10 games: 3 of 10" in words(app)
    assert "The March cup 2026" in words(app)
    assert "5.5" not in words(app)
    assert "Elev" not in [each.accessibleName() for each in app.buttons()]
    app.click("Charts")
    assert "mean 5.5" in words(app)
    assert "Dag: 1, 0, 1; Cleo: 0, 1, 0" in words(app)
    assert "totals: 7, 4" in words(app)
    app.qtbot.waitUntil(lambda: "1: 5.5 (8.9)" in words(app), timeout=20_000)
    app.click("Pluss og minus · 1 round · Lowest")
    app.qtbot.waitUntil(lambda: "1: 3.0 (−1.9)" in words(app), timeout=20_000)


def test_a_hat_that_is_won_can_be_put_on_and_taken_off(opened):
    app = opened(Pages.person, one_round("game", {"Åsa": 7}))
    assert "Crown" not in [each.accessibleName() for each in app.buttons()]
    for button, hat in (("Party hat", Hat.PARTY), ("No hat", Hat.NONE)):
        app.click(button)
        app.qtbot.wait(1)
        assert family(app.window.store).named("Åsa").look == with_hat(0, hat)


def test_a_hat_is_worn_at_the_table(omkast):
    app = omkast()
    app.window.store.adopt(one_round("game", {"Player 1": 7}), "2026-03-01T18:00:00")
    app.command("medals")
    app.click("Party hat")
    app.press("Escape")
    app.click("play")
    assert app.state.look(0) == with_hat(0, Hat.PARTY)


def test_only_someone_with_lessons_is_told_that_they_do_not_count(opened):
    app = opened(Pages.person)
    assert "Lessons" not in words(app)
    app.window.store.adopt(one_round("pupils", {"Elev": 11}, lesson=Lesson()), "2026-03-01T18:00")
    app.qtbot.waitUntil(lambda: "Lessons do not count here" in words(app))


def test_among_many_players_one_is_found_by_name(opened):
    app = opened(Pages.person, one_round("crowd", {f"Nr {n}": 1 + n % 9 for n in range(40)}))
    visible(app, QLineEdit)[0].setFocus()
    for letter in "nr 39":
        app.type(letter)
        app.qtbot.wait(1)
    app.click("Nr 39")
    assert "4 points" in words(app)


def test_the_fairness_page_names_the_faces_that_fall_outside(opened):
    app = opened(Pages.person)
    assert "Finish a game" in words(app)
    loaded = with_moves(setup(CrazyRules(), "A", real_dice=True), "throw 6 6 6 6 (6)")
    app.window.store.adopt(loaded, "2026-03-01T18:00:00")
    app.click("Are the dice fair?")
    assert "No dice have been thrown yet." in words(app)
    assert "from 0 to 3 times" in words(app)
    assert "Outside the band: sixes." in words(app)


def test_a_file_that_is_no_backup_is_refused_by_name(opened, tmp_path):
    zipfile.ZipFile(tmp_path / "photos.zip", "w").close()
    app = opened(Pages.history)
    app.click("Restore")
    choose_file(app.window, tmp_path / "photos.zip")
    assert app.window.stack.dialogs[0].text == "photos.zip: This is not an Omkast backup."


def test_the_replay_marks_the_column_that_is_being_written(opened):
    app = opened(lambda pages: pages.replay("tie"), TIE)
    marked = []
    for key in ("PgDown", "Right", "End"):
        app.press(key)
        marked.append((app.page.caption.text(), app.page.protocol.model.active))
    assert [cell for _, cell in marked] == [(0, 0), (0, 1), (0, 2)]
    assert marked[0][0] == "Writes 7 points"


@pytest.mark.parametrize("rules", [CrazyRules(), PlussRules(2)])
def test_the_replay_plays_by_itself_and_tells_no_throw_before_it_lands(opened, monkeypatch, rules):
    monkeypatch.setattr("gui.history.playback.LOOK_MS", 0)
    record = played(setup(rules, [Player("A", level=Level.PAPER)], own_totals=rules.asks_sums))
    app = opened(lambda pages: pages.replay("game"), record, animation=True, size=(640, 480))
    playback, thrown = app.page.playback, set()
    app.press("Space")
    assert playback.motion.clip
    assert app.button("play").accessibleName() == "Pause"
    app.click("Pause")
    assert (playback.position, playback.motion.clip, playback.playing) == (1, None, False)
    app.press("Home", "Space")
    while playback.playing:
        while clip := playback.motion.clip:
            assert not app.page.caption.text().strip()
            thrown |= {playback.position} if clip.thrown else set()
            playback.motion.advance(clip.milliseconds)
        QApplication.processEvents()
    assert playback.position == len(record.moves)
    assert thrown == {n for n, move in enumerate(record.moves, 1) if isinstance(move, Throw)}


def test_choosing_another_game_repaints_the_whole_of_both_rows(opened):
    app = opened(Pages.history, BEGUN, TIE, one_round("third", {"Åsa": 3}))
    (games,) = visible(app, GameList)
    viewport = games.viewport()
    app.qtbot.wait(1)
    app.click_at(viewport.mapTo(app.window, QPoint(200, games.rowViewportPosition(2) + 20)))
    app.qtbot.wait(1)
    area = viewport.rect().translated(viewport.mapTo(app.window, QPoint()))
    on_screen = app.window.screen().grabWindow(app.window.winId()).copy(area).toImage()
    afresh = app.window.grab(area).toImage()
    assert on_screen.convertToFormat(afresh.format()) == afresh
