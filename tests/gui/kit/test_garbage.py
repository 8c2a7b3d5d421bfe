"""The collector runs between events, never inside one: there it can freeze the window."""

import gc
import threading
import weakref

from PySide6.QtWidgets import QApplication

from gui.app.window import Flags, Window
from gui.kit import garbage
from gui.kit.background import Background
from tests.driver import Driver


class Cycle:
    def __init__(self):
        self.itself = self


def make_garbage():
    """Enough for a collection to be due. Returns a weak reference to some of it."""
    cycles = [Cycle() for _ in range(2 * garbage.NEW_OBJECTS)]
    return weakref.ref(cycles[0])


def test_garbage_waits_for_the_event_loop(omkast):
    omkast()
    sample = make_garbage()
    make_garbage()
    assert not gc.isenabled()
    assert sample() is not None
    QApplication.processEvents()
    assert sample() is None


def test_a_stuck_job_does_not_stop_collection(omkast):
    app, go = omkast(), threading.Event()
    Background(app.window).run(go.wait, lambda _: None)
    sample = make_garbage()
    QApplication.processEvents()
    go.set()
    assert sample() is None


def test_old_garbage_is_collected_too(omkast, monkeypatch):
    omkast()
    monkeypatch.setattr(garbage, "OLDER_EVERY", 2)
    old = Cycle()
    sample = weakref.ref(old)
    gc.collect(1)
    del old
    for _ in range(4):
        make_garbage()
        QApplication.processEvents()
    assert sample() is None


def test_a_table_that_is_closed_at_once_is_freed(qapp, tmp_path):
    app = Driver(None, Window(tmp_path, Flags("en")))
    app.window.show()
    window = weakref.ref(app.start().window)
    app.quit()
    del app
    gc.collect()
    assert window() is None
