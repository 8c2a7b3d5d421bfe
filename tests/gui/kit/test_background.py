import threading

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from gui.kit.background import Background, _runner


def test_only_the_latest_result_is_delivered_and_on_the_windows_thread(qtbot):
    parent, results = QObject(), []
    jobs = Background(parent)
    for number in (1, 2):
        jobs.run(lambda n=number: n, lambda n: results.append((n, threading.current_thread())))
    qtbot.waitUntil(lambda: not _runner().jobs, timeout=60_000)
    assert results == [(2, threading.main_thread())]
    assert not jobs.busy


def test_a_job_outlives_its_page_without_touching_it(qtbot):
    page, go, results = QObject(), threading.Event(), []
    Background(page).run(go.wait, results.append)
    delete(page)
    go.set()
    qtbot.waitUntil(lambda: not _runner().jobs, timeout=60_000)
    assert results == []


@pytest.mark.qt_no_exception_capture
def test_a_jobs_exception_is_raised_on_the_windows_thread(qtbot):
    parent = QObject()
    jobs = Background(parent)
    with qtbot.captureExceptions() as raised:
        jobs.run(lambda: 1 / 0, print)
        qtbot.waitUntil(lambda: not jobs.busy)
    assert [kind for kind, _, _ in raised] == [ZeroDivisionError]
