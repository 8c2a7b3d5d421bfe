"""The widget that shows a view. It holds no rule and makes no move: it reports what was pressed."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.canvas import Canvas
from gui.kit.theme import DESIGN_HEIGHT, PALETTES, Palette, theme
from gui.table.drawing import crazy, dice, frame, pluss, podium
from gui.table.drawing.layout import LARGE_TYPE, Layout
from gui.table.flight import Pose
from gui.table.hotspots import Hotspots
from gui.table.motion import Clip, Motion
from gui.table.view import View

LEAST_WIDTH = 650


class Drawing(Protocol):
    """The modules in gui.table.drawing that each paint one kind of board."""

    draw_still: Callable[[Canvas, Layout, Palette], None]
    draw_under: Callable[[Canvas, Layout, Palette, Clip | None, float], None]
    draw_over: Callable[[Canvas, Layout, Palette, Clip, float], None]
    moving_area: Callable[[Layout, Clip, float, float], QRectF]


class Board(QWidget):
    """What stands still is painted once, into a picture; a frame repaints only what moves."""

    chosen = Signal(str, int)
    """One of `View.choices` was clicked."""
    line_clicked = Signal(int)
    felt_clicked = Signal()

    def __init__(self, motion: Motion | None = None, interactive: bool = True) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.large = False
        self.colours: Palette | None = None
        """Other than the theme's."""
        self.footer = self.aside = ""
        self.places: Layout | None = None
        self.hotspots = Hotspots(self, self.chosen.emit) if interactive else None
        self._motion = motion
        self._felt: tuple[object, QPixmap] | None = None
        self._still: QPixmap | None = None
        self._stale = True
        self._dice: list[Pose] = []
        self._drawn_at = 0.0
        if motion:
            motion.stepped.connect(self._on_step)

    @property
    def unit(self) -> float:
        return max(0.05, min(self.height() / DESIGN_HEIGHT, self.width() / LEAST_WIDTH))

    def show_view(self, view: View) -> None:
        size = self.size().toSizeF() / self.unit
        self.places = Layout(view, size.width(), size.height(), self.large, bool(self.hotspots))
        if self.hotspots:
            self.hotspots.arrange(self.places, self.unit)
        self.setAccessibleName(view.headline or view.title)
        self.setAccessibleDescription(view.spoken)
        self._stale = True
        clip, self._drawn_at = self._moment()
        self._dice = dice.poses(self.places, clip, self._drawn_at)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.places:
            self.show_view(self.places.view)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        value = self.places.value_at(event.position() / self.unit) if self.places else None
        if value is not None and self.places and self.places.view.state.question:
            self.line_clicked.emit(value)
        else:
            self.felt_clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair must not spend the second try."""

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, palette = self.places, self.colours or theme.palette
        with self._canvas(self) as canvas:
            if not layout:
                canvas.felt(QRectF(0, 0, 9999, 9999), palette)
                return
            canvas.save()
            canvas.resetTransform()
            canvas.drawPixmap(0, 0, self._still_picture(layout, palette))
            canvas.restore()
            clip, t = self._moment()
            drawing = _drawing(layout)
            drawing.draw_under(canvas, layout, palette, clip, t)
            dice.draw_dice(canvas, layout, _under_dice(layout, palette), self._dice)
            if clip:
                drawing.draw_over(canvas, layout, palette, clip, t)
            else:
                frame.draw_mark(canvas, layout, palette)

    def _canvas(self, device: QWidget | QPixmap) -> Canvas:
        return Canvas(device, self.unit, LARGE_TYPE if self.large else 0)

    def _moment(self) -> tuple[Clip | None, float]:
        return (self._motion.clip, self._motion.progress) if self._motion else (None, 1.0)

    def _still_picture(self, layout: Layout, palette: Palette) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, palette)
        if not self._felt or self._felt[0] != key:
            # At 150% a widget can end in half a pixel, which must be covered too.
            felt = QPixmap(self.size() * ratio + QSize(1, 1))
            felt.fill(QColor(palette.table_edge))
            felt.setDevicePixelRatio(ratio)
            with self._canvas(felt) as canvas:
                canvas.felt(layout.whole, palette)
            self._felt, self._still = (key, felt), felt.copy()
        elif self._still and self._stale:
            with Canvas(self._still) as canvas:
                canvas.drawPixmap(0, 0, self._felt[1])
        elif self._still:
            return self._still
        assert self._still
        self._stale = False
        with self._canvas(self._still) as canvas:
            _drawing(layout).draw_still(canvas, layout, palette)
            lit = PALETTES["dark"] if layout.view.dark else palette
            dice.draw_caps(canvas, layout, _under_dice(layout, lit))
            frame.draw_pad(canvas, layout, lit)
            frame.draw_actions(canvas, layout, lit)
            frame.draw_footer(canvas, layout, lit, self.footer, self.aside)
        return self._still

    def _pixels(self, area: QRectF) -> QRect:
        if area.isEmpty():
            return QRect()
        scaled = QRectF(area.topLeft() * self.unit, area.size() * self.unit)
        return scaled.toAlignedRect().adjusted(-2, -2, 2, 2)

    def _on_step(self) -> None:
        layout, (clip, t) = self.places, self._moment()
        if not (layout and clip):
            return
        before, self._dice = self._dice, dice.poses(layout, clip, t)
        # Two rectangles at most: a ragged region would cost more than it saves.
        reached = QRectF()
        for old, new in zip(before, self._dice, strict=True):
            if old is not new:
                reached = reached.united(dice.reach(old)).united(dice.reach(new))
        moved = _drawing(layout).moving_area(layout, clip, self._drawn_at, t)
        self._drawn_at = t
        self.update(QRegion(self._pixels(reached)).united(self._pixels(moved)))


def _drawing(layout: Layout) -> Drawing:
    return podium if layout.view.podium else crazy if layout.crazy else pluss


def _under_dice(layout: Layout, palette: Palette) -> Palette:
    return palette if layout.crazy else pluss.felt_palette(palette)
