"""Sizes and places windows, on every platform.

Under Wayland only a window's state may change. To give a maximised window a geometry is a protocol
error, which ends the program.
"""

from PySide6.QtCore import QByteArray, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

FIRST_SIZE = QSize(1366, 768)
_FRAME = QSize(10, 40)
_FULL = Qt.WindowState.WindowFullScreen


def set_full_screen(window: QWidget, full: bool) -> None:
    """Enter or leave full screen. A window that was maximised comes back maximised."""
    state = window.windowState()
    window.setWindowState(state | _FULL if full else state & ~_FULL)


def saved_geometry(window: QWidget) -> str:
    """The window's size and place, as text for the settings."""
    return bytes(window.saveGeometry().data()).hex()


def restore_geometry(window: QWidget, place: str) -> None:
    """Put the window where it was saved, or give it its first size. Qt keeps it on a screen."""
    if window.restoreGeometry(QByteArray.fromHex(place.encode(errors="ignore"))):
        set_full_screen(window, False)
        return
    room = window.screen().availableSize()
    window.resize(room.boundedTo(FIRST_SIZE))
    needed = FIRST_SIZE + _FRAME
    if room.width() < needed.width() or room.height() < needed.height():
        window.setWindowState(Qt.WindowState.WindowMaximized)


def show_full_screen_on(window: QWidget, screen: QScreen) -> None:
    """Show a new window over the whole of `screen`, without asking for the keyboard."""
    window.setScreen(screen)
    if QGuiApplication.platformName() == "cocoa":
        # There, full screen is a space of its own, which can black out every other screen.
        window.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        window.setGeometry(screen.availableGeometry())
    else:
        window.setGeometry(screen.geometry())
        window.setWindowState(_FULL)
    window.show()


def take_keyboard_back(window: QWidget) -> None:
    """Give `window` the keyboard, after another of our windows has closed while it had it."""
    if QGuiApplication.platformName() == "wayland":
        # Weston leaves the keyboard with nobody, and gives it only to a window that appears.
        window.hide()
        window.show()
    window.activateWindow()


def move_to(window: QWidget, screen: QScreen) -> None:
    """Move the window to the middle of another screen, keeping it maximised or full."""
    state = window.windowState()
    if QGuiApplication.platformName() == "wayland":
        # A window may choose its screen only as it goes full screen.
        window.hide()
        window.setScreen(screen)
        window.showFullScreen()
        return
    room = screen.availableGeometry()
    window.showNormal()
    window.setScreen(screen)
    frame = QRect(QPoint(), window.size().boundedTo(room.size() * 0.92))
    frame.moveCenter(room.center())
    window.setGeometry(frame)
    window.setWindowState(state)
