"""Where the window lies."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.system import placement


@pytest.fixture
def widget(qtbot):
    def made():
        qtbot.addWidget(window := QWidget())
        return window

    return made


@pytest.mark.parametrize("key", ["F11", "F8"])
@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_and_back_leaves_the_window_as_it_was(omkast, key, maximised):
    app = omkast(size=(700, 500)).start()
    if maximised:
        app.window.showMaximized()
    app.press(key)
    assert app.window.isFullScreen()
    app.press(key)
    assert (app.window.isFullScreen(), app.window.isMaximized()) == (False, maximised)


def test_the_projector_leaves_a_full_screen_full(omkast):
    app = omkast().start()
    app.press("F11", "F8", "F8")
    assert app.window.isFullScreen()


@pytest.mark.parametrize("left", [40, 9000])
def test_a_window_comes_back_where_it_was_unless_that_screen_is_gone(widget, left):
    before, after = widget(), widget()
    before.setGeometry(left, 60, 700, 500)
    placement.restore_geometry(after, placement.saved_geometry(before))
    assert after.size() == before.size()
    assert after.screen().geometry().contains(after.geometry())
    assert (after.geometry() == QRect(left, 60, 700, 500)) == (left == 40)


@pytest.mark.parametrize("place", ["", "0badf00d", "not hex \udc80"])
def test_without_a_place_the_window_fits_the_screen(widget, place):
    placement.restore_geometry(window := widget(), place)
    assert window.size() == window.screen().availableSize().boundedTo(placement.FIRST_SIZE)


def test_on_a_mac_the_wall_does_not_go_to_a_space_of_its_own(widget, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    screen = QGuiApplication.primaryScreen()
    placement.show_full_screen_on(window := widget(), screen)
    assert not window.isFullScreen()
    assert window.size() == screen.availableSize()
