"""The teacher's report after a year: 40 lessons in which 28 pupils answer 20 sums each."""

import os
import sys
import tempfile
import time
from pathlib import Path

from settings import size

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from engine.store.store import Store
from gui.app import tasks
from gui.app.application import application
from gui.app.window import Flags, Window
from gui.classroom.report_page import open_report
from tests.driver import Driver
from tests.made_up_class import CLASS, teach


def timed(what, act, window):
    whole, own = time.process_time(), time.thread_time()
    act()
    QApplication.processEvents()
    window.repaint()
    whole, own = time.process_time() - whole, time.thread_time() - own
    print(f"| {what} | {whole * 1000:.0f} ms | {own * 1000:.0f} ms | 500 ms |", flush=True)


def main(folder):
    store = Store(folder)
    if not store.classes.all():
        teach(store, size(40, 1))
    store.close()
    tasks.BAR_DELAY = 60
    _application = application()
    window = Window(folder, Flags("en", 1, no_animation=True))
    window.resize(1366, 768)
    window.go_home()
    window.show()
    QApplication.processEvents()
    app = Driver(None, window)
    print("| What | CPU time | On the window's thread | Target |\n|---|---|---|---|")
    timed(
        "Open the report",
        lambda: open_report(
            window.stack, window.store, window.projector, window.preferences, CLASS.id
        ),
        window,
    )
    for button in (
        "Show",
        "Week by week",
        "Kinds of sum",
        "Missed sums",
        "A worksheet for each pupil",
    ):
        timed(button, lambda button=button: app.click(button), window)
    window.close()
    window.store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
