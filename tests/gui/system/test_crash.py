import sys
import threading

import pytest

from gui.system import crash, error_log


@pytest.fixture
def told(qapp, tmp_path, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    messages = []
    crash.install(tmp_path, lambda text: messages.append((text, threading.current_thread())))
    return messages


def raise_unhandled(error):
    try:
        raise error
    except BaseException:
        sys.excepthook(*sys.exc_info())


def test_an_exception_in_a_thread_is_logged_and_told_on_the_windows_thread(qtbot, told, tmp_path):
    threading.Thread(target=lambda: 1 / 0).start()
    qtbot.waitUntil(lambda: bool(told))
    ((message, thread),) = told
    assert str(tmp_path / "errors.log") in message
    assert thread is threading.main_thread()
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()


def test_the_same_fault_is_told_once_and_the_log_is_bounded(qtbot, told, tmp_path):
    (tmp_path / "errors.log").write_text("old " * error_log.LOG_BYTES)
    for error in (KeyboardInterrupt(), ValueError("\ud800 again"), KeyError("last")):
        for _ in range(3):
            raise_unhandled(error.with_traceback(None))
    qtbot.waitUntil(lambda: len(told) >= 2)
    log = (tmp_path / "errors.log").read_bytes()
    assert len(told) == 2
    assert len(log) == error_log.LOG_BYTES
    assert log.endswith(b"KeyError: 'last'\n")


def test_without_a_log_the_user_is_still_told(qtbot, told, tmp_path, capsys):
    (tmp_path / "errors.log").mkdir()
    raise_unhandled(ValueError("nowhere to write"))
    qtbot.waitUntil(lambda: bool(told))
    assert "errors.log" not in told[0][0]
    assert "nowhere to write" in capsys.readouterr().err
