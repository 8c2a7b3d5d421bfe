"""A class on Troll Mountain: as buttons for the teacher, and as a picture for the projector."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.classroom.climb import Climb
from engine.games import TRAIL
from gui.games.registry import TRAIL_UI
from gui.kit.canvas import LEFT, Canvas, text_width
from gui.kit.controls import IconButton
from gui.kit.i18n import tr
from gui.kit.mountain import animal_rect, draw_mountain, sky_palette, stop_rect
from gui.kit.theme import DESIGN_HEIGHT, LARGE_TYPE, faded, px, theme

_CLIMB_MS = 2400


class TrailScene(QObject):
    """What both screens show of the class. `changed` asks them to repaint."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.class_id, self.title, self.look = "", "", 0
        self.climb, self.chosen = Climb(), 1
        self.at = 1.0
        """Where the animal is. It is between two stops while it hops."""
        self._hops = QVariantAnimation(self)
        self._hops.setDuration(_CLIMB_MS)
        self._hops.valueChanged.connect(self._move)

    def arrive(self, class_id: str, climb: Climb, animated: bool) -> None:
        """Offer the class's next lesson, and let its animal hop up from the last."""
        self.class_id, self.climb, self.chosen = class_id, climb, climb.next_lesson
        self._hops.stop()
        there = float(climb.place)
        before = float(climb.done[-1]) if climb.done and animated else there
        # It waits a moment first, for the class to look up.
        self._hops.setKeyValues([(0, before), (0.3, before), (1, there)])
        self._move(before)
        if before != there:
            self._hops.start()

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        draw_mountain(canvas, rect, len(TRAIL), self.climb.done, self.at, self.look, self.chosen)

    def _move(self, at: float) -> None:
        self.at = at
        self.changed.emit()


class TrailMap(QWidget):
    """Buttons over the stops and the animal. Its page paints the picture, which reaches further."""

    def __init__(
        self,
        page: QWidget,
        scene: TrailScene,
        choose: Callable[[int], object],
        next_animal: Callable[[], object],
    ) -> None:
        super().__init__()
        self._page, self._place = page, scene.climb.place
        self._stops = {}
        for number in TRAIL:
            title = TRAIL_UI.words(number).title
            caption = tr("Lesson {number}: {title}", number=number, title=title)
            stop = self._stops[number] = _Stop(self, caption, partial(choose, number))
            stop.setCheckable(True)
            stop.setAutoExclusive(True)
            stop.setAccessibleDescription(tr("Played") if number in scene.climb.done else "")
            stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Tab stops at the chosen one, and by this name the focus follows the choice.
        chosen = self._stops[scene.chosen]
        chosen.setObjectName("chosen stop")
        chosen.setChecked(True)
        chosen.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._animal = _Spot(self, tr("Change the class’s animal"), next_animal)
        self.setMinimumHeight(px(380))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand a stop's keys straight to the page: the scroll area between would take them."""
        QApplication.sendEvent(self._page, event)
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        whole = QRectF(self.rect())
        for number, stop in self._stops.items():
            stop.setGeometry(stop_rect(whole, len(TRAIL), number).toRect())
        self._animal.setGeometry(animal_rect(whole, len(TRAIL), self._place).toRect())


class _Spot(IconButton):
    """A button with no picture of its own. Its caption is its tooltip."""

    def __init__(self, parent: QWidget, caption: str, on_click: Callable[[], object]) -> None:
        super().__init__("", caption, on_click)
        self.setParent(parent)
        self.backdrop_palette = sky_palette()

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        """The page has drawn what lies here."""


class _Stop(_Spot):
    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        if self.underMouse() and not self.isChecked():
            x, y, glow = rect.center().x(), rect.center().y(), theme.palette.accent
            canvas.disc(x, y, rect.width() / 2, faded(glow, 0.25), glow, px(4))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the keys to the page, where the arrows follow the trail and Enter starts."""
        event.ignore()


class ProjectedTrail(QWidget):
    def __init__(self, scene: TrailScene) -> None:
        super().__init__()
        self._scene = scene
        scene.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, palette, unit = self._scene, theme.palette, self.height() / DESIGN_HEIGHT
        whole = QRectF(0, 0, self.width() / unit, DESIGN_HEIGHT)
        with Canvas(self, unit) as canvas:
            scene.draw(canvas, whole.adjusted(0, 28, 0, -76))
            corner = QRectF(32, 16, whole.width() / 2 - 110, 110)
            canvas.text(corner, scene.title, 44, sky_palette().on_table, True, LEFT, True)
            title = TRAIL_UI.words(scene.chosen).title
            words = tr("Lesson {number}: {title}", number=scene.chosen, title=title)
            width = min(text_width(words, 42, True) + 72, whole.width() - 32)
            sign = QRectF(whole.center().x() - width / 2, whole.bottom() - 78, width, 66)
            canvas.box(sign, 18, palette.paper, palette.wood, 4)
            canvas.text(sign, words, 42, palette.ink, bold=True, least=LARGE_TYPE)
