"""Started with a click there is no standard error, and every failure must still be seen."""

import contextlib
import gc
import os
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gui.kit.i18n import set_language
from gui.main import main
from gui.system import alert


@pytest.fixture
def click(qapp, tmp_path, monkeypatch):
    """Returns the status, and the text of the one box."""

    def start(*words, folder=tmp_path):
        boxes = []
        monkeypatch.setattr(alert, "show", boxes.append)
        with contextlib.redirect_stdout(None), contextlib.redirect_stderr(None):
            status = main(["--data-dir", str(folder), *map(str, words)])
        (text,) = boxes
        return status, text

    yield start
    gc.enable()
    set_language("en")


def raises(error):
    def run_window(*_):
        raise error

    return run_window


def test_a_damaged_file_is_named_in_the_language_of_the_settings(click, tmp_path):
    (tmp_path / "settings.json").write_text('{"language": "sv"}')
    (tmp_path / "tom.omkast").touch()
    text = f"Omkast kunde inte starta.\n\n{tmp_path / 'tom.omkast'}\n\nFilen är tom."
    assert click(tmp_path / "tom.omkast") == (2, text)


def test_settings_in_an_unknown_language_do_not_hide_it(click, tmp_path):
    (tmp_path / "settings.json").write_text('{"language": "xx"}')
    assert "missing.omkast" in click("missing.omkast")[1]


def test_a_bad_data_folder_and_a_bad_flag(click, tmp_path):
    (tmp_path / "file").touch()
    assert "må være en mappe" in click("--lang", "nb", folder=tmp_path / "file")[1]
    assert "--colour" in click("--colour")[1]


def test_qt_that_cannot_be_loaded(click, monkeypatch):
    monkeypatch.setitem(sys.modules, "gui.app.running", None)
    assert "Qt kan inte läsas in" in click("--lang", "sv")[1]


def test_a_window_that_does_not_answer(click, monkeypatch):
    monkeypatch.setattr("gui.app.running.run_window", raises(TimeoutError()))
    assert "svarer ikke" in click("--lang", "nb")[1]


def test_an_unexpected_exception_is_logged(click, tmp_path, monkeypatch):
    monkeypatch.setattr("gui.app.running.run_window", raises(KeyError("odd")))
    status, text = click(folder=tmp_path / "new")
    log = tmp_path / "new" / "errors.log"
    assert status == 1
    assert "KeyError: 'odd'" in text
    assert str(log) in text
    assert "in run_window" in log.read_text("utf-8")


def test_omkast_gui_needs_a_box_when_its_errors_go_to_the_desktops_log(tmp_path, monkeypatch):
    reading, writing = os.pipe()
    with (tmp_path / "log").open("w") as log, os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        for name, errors in (("omkast-gui", log), ("omkast-gui", pipe), ("omkast", log)):
            monkeypatch.setattr(sys, "argv", [f"bin/{name}"])
            with contextlib.redirect_stderr(errors):
                assert alert.is_needed() == (name == "omkast-gui" and errors is log)


@pytest.mark.skipif(sys.platform == "win32", reason=".ci/windows sees Windows' own box")
def test_the_box_shows_a_name_as_it_is(qapp):
    def read():
        box = QApplication.activeModalWidget()
        seen.append((box.text(), box.textFormat().name))
        box.accept()

    seen = []
    QTimer.singleShot(0, read)
    alert.show("<b>.omkast")
    assert seen == [("<b>.omkast", "PlainText")]
