"""Slow work: a bar, Cancel, and one piece at a time."""

import threading
from unittest.mock import Mock, patch

import pytest

from engine.errors import Illegal, Refusal
from gui.kit.background import Background, _runner
from gui.kit.dialog import Waiting
from gui.paper.output import save
from gui.paper.pages import Block, Paper, Passage
from tests.driver import moves_until


@pytest.fixture
def slow(omkast, monkeypatch):
    """A table at which all work outlasts the wait for it."""
    app = omkast().start(moves=moves_until(2))
    monkeypatch.setattr("gui.app.tasks.BAR_DELAY", 0)
    app.go, app.log = threading.Event(), []
    yield app
    app.go.set()


def begin(app, work, **options):
    def held(progress):
        app.go.wait()
        return work(progress)

    stopped = lambda: app.log.append("stopped")  # noqa: E731
    app.window.stack.work("Working…", held, app.log.append, stopped=stopped, **options)


def finish(app):
    app.go.set()
    app.qtbot.waitUntil(lambda: not app.window.stack.tasks.busy, timeout=60_000)


def test_the_bar_holds_every_key_and_work_is_done_in_order(slow):
    moves = slow.moves
    begin(slow, lambda _: 1)
    begin(slow, lambda _: 2)
    slow.press("Space", "Return", "Ctrl+Z", "F1")
    assert [type(each) for each in slow.window.stack.dialogs] == [Waiting]
    assert slow.moves == moves
    finish(slow)
    assert slow.log == [1, 2]
    assert not slow.window.stack.dialogs


def test_cancel_gives_the_window_back_at_once(slow):
    begin(slow, lambda _: "late")
    slow.click("Cancel")
    assert not slow.window.stack.dialogs
    finish(slow)
    assert slow.log == ["stopped"]


@pytest.mark.parametrize(("in_time", "log"), [(True, ["stopped"]), (False, ["written"])])
def test_cancelling_a_change_waits_to_learn_whether_it_was_made(slow, in_time, log):
    begin(slow, lambda progress: (in_time and progress(0.5)) or "written", writes=True)
    slow.press("Esc")
    assert slow.window.stack.dialogs
    finish(slow)
    assert slow.log == log
    assert not slow.window.stack.dialogs


def test_a_refusal_is_told_after_what_failed(slow):
    def refuse(progress):
        raise Refusal(Illegal.GAME_OVER)

    begin(slow, refuse, failed="No.")
    finish(slow)
    assert [each.text for each in slow.window.stack.dialogs] == ["No. The game is over."]


def test_a_cancelled_pdf_leaves_no_file(slow, tmp_path):
    wait = Block(10, lambda canvas, rect: slow.go.wait())
    paper = Paper("Two pages", "", [Passage([wait]), Passage([wait], new_page=True)])
    with patch("gui.paper.output.file_dialog") as dialog:
        save(slow.window.stack, "sheet", ".pdf", paper.pdf)
    choose = dialog.call_args.args[3]
    choose(tmp_path / "sheet.pdf")
    slow.press("Esc")
    finish(slow)
    assert not (tmp_path / "sheet.pdf").exists()
    assert slow.window.stack.dialogs == []


def test_a_cancelled_opening_leaves_the_game_at_the_table(slow, data, monkeypatch):
    game_id, import_game = slow.window.session.game_id, slow.window.store.import_game

    def held(game, now, progress):
        slow.go.wait()
        progress(0)
        return import_game(game, now, progress)

    monkeypatch.setattr(slow.window.store, "import_game", held)
    slow.window.pages.open_file(data / "records/crazy-966.omkast")
    slow.click("Cancel")
    finish(slow)
    assert slow.window.session.game_id == slow.window.store.to_continue().id == game_id


def test_the_store_is_looked_after_off_the_windows_thread_when_a_game_ends(omkast, monkeypatch):
    app, threads = omkast().start("pluss-og-minus", ["Åsa"], rules={"rounds": 1}), []
    monkeypatch.setattr(
        app.window.store, "check_and_snapshot", lambda: threads.append(threading.current_thread())
    )
    monkeypatch.setattr("gui.app.window.AFTER_THE_CONFETTI_MS", 0)
    app.play_out()
    app.qtbot.waitUntil(lambda: bool(threads), timeout=60_000)
    assert threading.main_thread() not in threads


def test_no_page_asks_the_store_while_work_may_hold_it_but_each_does_afterwards(slow):
    slow.press("F1")
    page, asked = slow.page, []
    page.still_valid = lambda: asked.append(slow.go.is_set())
    begin(slow, lambda _: 1)
    assert slow.page is page
    assert not asked
    finish(slow)
    assert slow.page is slow.window.table


def test_the_solvers_late_answer_does_not_ask_the_store_that_work_may_hold(omkast, monkeypatch):
    go = threading.Event()
    monkeypatch.setattr("gui.table.reactions._score_bands", lambda _: go.wait() and ())
    *moves, _ = moves_until(1, "pluss-og-minus", 1)
    app = omkast(animation=True).start("pluss-og-minus", ["Åsa"], moves, {"rounds": 1})
    app.director.judge.wake()
    app.press("Return")
    app.settle()
    assert app.state.finished
    assert app.director.judge.busy
    database = app.window.store.database
    monkeypatch.setattr(database, "read", Mock(wraps=database.read))
    go.set()
    app.director.judge.wait(None)
    app.director.refresh()  # As the coach does when its tip arrives.
    database.read.assert_not_called()


def test_no_result_reaches_a_window_that_has_closed(omkast):
    app, go, results = omkast().start(), threading.Event(), []
    for each in (app.director.judge, app.director.coach, Background(app.page)):
        each.run(go.wait, results.append)
    app.window.close()
    go.set()
    app.qtbot.waitUntil(lambda: not _runner().jobs, timeout=60_000)
    assert results == []
