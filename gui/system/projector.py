"""Shows the game to the class, and follows a second screen as it is plugged in and out."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QApplication, QWidget

from gui.kit.canvas import Canvas
from gui.kit.dialog import takes_every_key
from gui.kit.logo import draw_waiting_screen
from gui.kit.theme import DESIGN_HEIGHT
from gui.system.audience import Audience
from gui.system.awake import Awake
from gui.system.placement import move_to, set_full_screen, show_full_screen_on, take_keyboard_back


class Blank(QWidget):
    """A black screen. A click, or any key that reaches it, asks for the picture back."""

    dismissed = Signal()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismissed.emit()

    def event(self, event: QEvent) -> bool:
        return takes_every_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.dismissed.emit()


class ProjectorWindow(QWidget):
    """The full-screen window that the class sees."""

    def __init__(self, laptop: QWidget) -> None:
        super().__init__(None, Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle("Omkast – 2")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.addActions(laptop.actions())
        self._laptop = laptop
        self.content: QWidget | None = None

    def set_content(self, content: QWidget | None) -> None:
        if self.content:
            self.content.hide()
            self.content.deleteLater()
        self.content = content
        if content:
            content.setParent(self)
            content.setGeometry(self.rect())
            content.lower()
            content.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for child in self.children():
            if isinstance(child, QWidget):
                child.setGeometry(self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Some desktops give this window the focus all the same.
        QApplication.sendEvent(self._laptop.focusWidget() or self._laptop, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.content:
            return
        unit = self.height() / DESIGN_HEIGHT
        with Canvas(self, unit) as canvas:
            draw_waiting_screen(canvas, QRectF(0, 0, self.width() / unit, DESIGN_HEIGHT))


class Projector(QObject):
    """Shows the game to the class: on a second screen, or else in the laptop's own window."""

    changed = Signal()
    placed = Signal()
    """It was switched on or off, or a screen came or went. `changed` follows."""

    def __init__(self, laptop: QWidget) -> None:
        super().__init__(laptop)
        self._laptop = laptop
        self._made_full_screen = False
        """The laptop's window is full screen for the class's sake."""
        self._geometry_before: QRect | None = None
        """The laptop's window before it was made full screen."""
        self._placed_on: tuple[str, QRect] | None = None
        """The name and geometry of the screen that the projector's window fills."""
        self._awake = Awake()
        self.on = False
        self.window: ProjectorWindow | None = None
        self.blank: Blank | None = None
        self._screen_name = ""
        """A name, not a QScreen: that is destroyed when its cable is pulled."""
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        # Later, because Qt is still moving windows about when it tells of a change. Not through
        # a queued connection: that would deliver a screen which no longer exists.
        self._placing_timer = QTimer(self, singleShot=True)
        self._placing_timer.timeout.connect(self.place)
        app.screenAdded.connect(self._on_added)
        app.screenRemoved.connect(self._on_removed)
        for screen in app.screens():
            screen.geometryChanged.connect(self._place_soon)

    @property
    def shared(self) -> bool:
        """The class is looking at the laptop's own window."""
        return self.on and self.window is None

    @property
    def has_own_screen(self) -> bool:
        """There is a second screen which does not mirror the laptop's, in use or not."""
        return self._other_screen() is not None

    @property
    def audience(self) -> Audience:
        """Who is looking at the laptop's window."""
        if self.window:
            return Audience.TEACHER
        return Audience.EVERYONE if self.on else Audience.PLAYERS

    def switch(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            self._awake.keep(on)
            # Only once a window is on show does the desktop say which screen it has put it on.
            self._laptop.winId()
            moved = self._laptop.windowHandle().screenChanged
            if on:
                moved.connect(self._place_soon)
            else:
                moved.disconnect(self._place_soon)
            self.place()

    def swap(self) -> None:
        """Let the laptop's window and the projector's change screens."""
        screen = self._other_screen()
        if self.window and screen:
            self._screen_name = self._laptop.screen().name()
            move_to(self._laptop, screen)
            self.place(own=screen)

    def toggle_blank(self) -> None:
        if self.blank:
            self.blank.hide()
            self.blank.deleteLater()
            self.blank = None
        elif self.on:
            self.blank = Blank(self.window or self._laptop)
            self.blank.dismissed.connect(self.toggle_blank)
            self.blank.resize((self.window or self._laptop).size())
            self.blank.show()
        self.changed.emit()

    def place(self, own: QScreen | None = None) -> None:
        """Open, move or close the projector's window. `own` is the laptop's screen, if known."""
        screen = self._other_screen(own) if self.on else None
        wanted = (screen.name(), screen.geometry()) if screen else None
        if self.window and self.window.isVisible() and wanted == self._placed_on:
            return
        self._placed_on = wanted
        blanked = self.blank is not None
        if blanked:
            self.toggle_blank()
        had_keyboard = self.window is not None and self.window.isActiveWindow()
        if self.window:
            self.window.close()
            self.window.deleteLater()
        self.window = ProjectorWindow(self._laptop) if screen else None
        if self.window and screen:
            self._screen_name = screen.name()
            show_full_screen_on(self.window, screen)
        self._fit_laptop()
        if had_keyboard and not self.window:
            take_keyboard_back(self._laptop)
        self.placed.emit()
        if blanked:
            self.toggle_blank()
        self.changed.emit()

    def _fit_laptop(self) -> None:
        """Keep the laptop's window full screen for as long as the class sees it."""
        laptop = self._laptop
        if self.shared and not (self._made_full_screen or laptop.isFullScreen()):
            self._made_full_screen = True
            if QGuiApplication.platformName() == "xcb" and not laptop.isMaximized():
                self._geometry_before = laptop.geometry()
                laptop.setGeometry(laptop.screen().geometry())  # Even without a window manager.
            set_full_screen(laptop, True)
        elif self._made_full_screen and not self.shared:
            set_full_screen(laptop, False)
            if self._geometry_before:
                laptop.setGeometry(self._geometry_before)
            self._made_full_screen, self._geometry_before = False, None

    def _other_screen(self, own: QScreen | None = None) -> QScreen | None:
        """The screen for the class, if any. One that overlaps the laptop's only mirrors it."""
        mine = (own or self._laptop.screen()).geometry()
        others = [s for s in QGuiApplication.screens() if not s.geometry().intersects(mine)]
        return min(others, key=lambda screen: screen.name() != self._screen_name, default=None)

    def _place_soon(self) -> None:
        self._placing_timer.start()

    def _on_added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._place_soon)
        self._place_soon()

    def _on_removed(self, screen: QScreen) -> None:
        if self.window and screen.name() == self._screen_name:
            self.window.hide()  # Or it lands, full screen, on top of the laptop's window.
        self._place_soon()
