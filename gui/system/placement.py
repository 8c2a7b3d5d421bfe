"""Where a window lies. Under Wayland only its state may change: a maximised window that is given
a geometry is a protocol error, which ends the program."""

from PySide6.QtCore import QByteArray, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

FIRST_SIZE = QSize(1366, 768)
_FRAME = QSize(10, 40)
_FULL = Qt.WindowState.WindowFullScreen


def set_full_screen(window: QWidget, full: bool) -> None:
    """Under it, a maximised window stays maximised."""
    state = window.windowState()
    window.setWindowState(state | _FULL if full else state & ~_FULL)


def place_of(window: QWidget) -> str:
    return bytes(window.saveGeometry().data()).hex()


def put_back(window: QWidget, place: str) -> None:
    """Where `place_of` found it. If that screen has gone, Qt brings it on to one that is there."""
    if window.restoreGeometry(QByteArray.fromHex(place.encode(errors="ignore"))):
        set_full_screen(window, False)
        return
    room = window.screen().availableSize()
    window.resize(room.boundedTo(FIRST_SIZE))
    if room.boundedTo(FIRST_SIZE + _FRAME) != FIRST_SIZE + _FRAME:
        window.setWindowState(Qt.WindowState.WindowMaximized)


def cover(window: QWidget, screen: QScreen) -> None:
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
