"""A Mac's habits, as far as another system can play them."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QMenu

from engine import files
from engine.store import connections
from gui.kit.theme import font

DOUBLE_CLICKS = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from gui.app.application import application
from gui.app.window import Window
from gui.main import main

folder, early, late = sys.argv[1:]
app = application()
app.sendEvent(app, QFileOpenEvent(early))

def look():
    [window] = (each for each in app.topLevelWidgets() if isinstance(each, Window))
    print(window.stack.table_in_view, window.session.state.rules.title)
    app.sendEvent(app, QFileOpenEvent(late))
    print(window.session.state.rules.title)
    app.quit()

import gui.app.tasks
gui.app.tasks.BAR_DELAY = 120
QTimer.singleShot(0, look)
sys.argv[1:] = ["--data-dir", folder]
main()
"""


def test_a_double_clicked_file_opens_before_and_after_the_window_does(tmp_path, data):
    records = (min((data / "records").glob(f"{game}-*.omkast")) for game in ("crazy", "pluss"))
    command = [sys.executable, "-c", DOUBLE_CLICKS, tmp_path, *records]
    done = subprocess.run(command, cwd=data.parents[1], capture_output=True, text=True, timeout=60)
    assert done.stdout.splitlines() == ["True Crazy", "Pluss og minus"], done.stderr


def test_shortcuts_are_shown_as_the_platform_writes_them(omkast, monkeypatch):
    for module in ("gui.screens.rules", "gui.table.result"):
        monkeypatch.setattr(f"{module}.key_name", lambda keys: keys.replace("Ctrl+", "⌘"))
    app = omkast(lang="sv").start("pluss-og-minus", ["Åsa"], rules={"rounds": 1})
    app.play_out()
    assert "⌘N" in repr(app.view.actions)
    app.press("F1")
    assert any("⌘Z: ångra" in each.text() for each in app.page.findChildren(QLabel))


def test_no_phrase_spells_out_a_modifier(data):
    for catalogue in (data.parents[1] / "resources" / "translations").glob("*.po"):
        assert not any(key in catalogue.read_text("utf-8") for key in ("Ctrl", "Alt+", "F11"))


def test_the_menu_has_omkasts_font(omkast):
    app = omkast()
    app.press("F10")
    menu = app.window.commands.menu
    for each in (menu, *menu.findChildren(QMenu)):
        each.ensurePolished()
        assert each.font().family() == font(17).family()
    menu.close()


def test_the_database_is_synced_past_the_drives_cache(tmp_path):
    with closing(connections.for_writing(tmp_path / "games.sqlite")) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fcntl")
def test_so_is_a_file_where_the_drive_can(tmp_path, monkeypatch):
    asked = []

    def share(handle, command):
        asked.append(command)
        raise OSError

    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
        mac.setattr("fcntl.fcntl", share)
        files.write_whole(tmp_path / "snapshot", b"games")
    assert asked == [51]
    assert Path(tmp_path, "snapshot").read_bytes() == b"games"
