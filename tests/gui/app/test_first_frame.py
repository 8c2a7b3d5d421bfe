"""Start-up stays quick only for as long as these wait until they are needed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

UNTIL_PAINTED = """
import os, sys, threading
from PySide6 import QtWidgets
from gui.app.window import Window
from gui.main import main

def paint_and_report(window):
    QtWidgets.QWidget.show(window)
    window.grab()
    print(threading.active_count(), *sys.modules, *vars(QtWidgets), flush=True)
    os._exit(0)

Window.show = paint_and_report
main()
"""
LATER = (
    *("numpy", "chardet", "openpyxl", "PySide6.QtMultimedia", "PySide6.QtTextToSpeech"),
    *("PySide6.QtPrintSupport", "engine.solver", "engine.odds", "engine.rosters"),
    *("engine.classroom.plan", "engine.store.backup", "engine.store.statistics", "gui.classroom"),
    *("gui.history", "gui.coach", "gui.export", "gui.paper", "mammoth", "psutil"),
    "QWizard",  # With every other class of widget: see `own_viewport`.
)
TABLE = "gui.table.director"


@pytest.mark.parametrize(
    ("flags", "shown", "not_shown"),
    [
        ([], "gui.screens.start", (TABLE, "gui.protocol")),
        (["--game", "crazy", "--players", "A,B"], TABLE, ("gui.screens", "gui.games.pluss.table")),
        (["--game", "pluss-og-minus", "--players", "A"], TABLE, ("gui.games.crazy.table",)),
    ],
)
def test_the_first_frame_loads_only_what_it_shows(tmp_path, flags, shown, not_shown):
    done = subprocess.run(
        [sys.executable, "-c", UNTIL_PAINTED, "--data-dir", tmp_path, *flags],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    threads, *loaded = done.stdout.split()
    assert shown in loaded
    assert [name for name in loaded if name.startswith(LATER + not_shown)] == []
    assert threads == "1"
