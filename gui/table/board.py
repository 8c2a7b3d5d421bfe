"""The widget that shows a view. It holds no rule and makes no move: it reports what was pressed."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.canvas import Canvas
from gui.kit.theme import DESIGN_HEIGHT, LARGE_TYPE, PALETTES, Palette, theme
from gui.table.drawing import dice, frame, podium
from gui.table.drawing.banner import banner_area, draw_banner
from gui.table.drawing.layout import Drawing, Layout
from gui.table.drawing.poses import poses
from gui.table.drawing.speech import TALKING, draw_speech
from gui.table.drawing.tray import draw_tray
from gui.table.flight import Pose
from gui.table.hotspots import Hotspots, Press
from gui.table.motion import Clip, Motion
from gui.table.result import ResultView
from gui.table.view import Hold, View

LEAST_WIDTH = 650
_AHEAD_MS = 60


class Board(QWidget):
    """Paints a view. What stands still goes into one picture, and a frame repaints what moves."""

    chosen = Signal(str, int, Press)
    """One of `View.choices` was clicked."""
    clicked = Signal(object)
    """Anywhere else was clicked. It carries the `Intent` of that spot, or None."""
    painted = Signal()
    """A new view has been painted for the first time."""

    def __init__(self, motion: Motion | None = None, interactive: bool = True) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.large = self.shows_keys = False
        self.colours: Palette | None = None
        """The palette to use, if it is not the theme's."""
        self.footer = self.teachers_note = ""
        self.view_layout: Layout[Any] | None = None
        self.shows_controls = interactive
        """Without its buttons, an interactive board still takes a press on what it does show."""
        self.hotspots = Hotspots(self, self.chosen.emit) if interactive else None
        self._motion = motion
        self._drawing: Drawing[Any] = podium.DRAWING
        self._felt, self._still = QPixmap(), QPixmap()
        self._felt_drawn_for: object = None
        self._stale = True
        self._dice: list[Pose] = []
        self._drawn_at = 0.0
        if motion:
            motion.stepped.connect(self._on_step)
            motion.carried.connect(self._on_carried)

    @property
    def unit(self) -> float:
        """How many pixels one design unit takes."""
        return max(0.05, min(self.height() / DESIGN_HEIGHT, self.width() / LEAST_WIDTH))

    def show_view(self, view: View, drawing: Drawing[Any]) -> None:
        """Lays a view out with its game's drawing. A result has a drawing of its own."""
        if isinstance(view, ResultView):
            drawing = podium.DRAWING
        self._drawing = drawing
        size = self.size().toSizeF() / self.unit
        self.view_layout = self._drawing.layout(
            view, size.width(), size.height(), self.large, self.shows_controls, self.shows_keys
        )
        if self.hotspots:
            self.hotspots.arrange(self.view_layout, self.unit)
        self.setAccessibleName(view.headline or view.title)
        self.setAccessibleDescription(view.spoken)
        self._stale = True
        clip, self._drawn_at = self._clip_and_time()
        self._dice = poses(self.view_layout, clip, self._drawn_at)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.view_layout:
            self.show_view(self.view_layout.view, self._drawing)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(
            self.view_layout and self.view_layout.intent_at(event.position() / self.unit)
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, which Qt would otherwise treat as a new press."""

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, palette = self.view_layout, self.colours or theme.palette
        with self._canvas(self) as canvas:
            if not layout:
                canvas.felt(QRectF(0, 0, 9999, 9999), palette)
                return
            if self._stale:
                self.painted.emit()
                QTimer.singleShot(_AHEAD_MS, self, self._draw_ahead)
            still = self._still_picture(layout, palette)
            canvas.save()
            canvas.resetTransform()
            canvas.drawPixmap(0, 0, still)
            canvas.restore()
            clip, t = self._clip_and_time()
            if self._drawing.under:
                self._drawing.under(canvas, layout, palette, clip, t)
            area = QRectF(event.rect())
            within = QRectF(area.topLeft() / self.unit, area.size() / self.unit)
            dice.draw_dice(canvas, layout, palette, self._dice, within, self._drawing.die_marks)
            if not clip:
                frame.draw_mark(canvas, layout, palette)
            elif self._drawing.over:
                self._drawing.over(canvas, layout, palette, clip, t)
            if layout.view.speech:
                draw_speech(canvas, layout.speech_room, palette, layout.view.speech, t)
            if clip and clip.banner:
                draw_banner(canvas, layout.whole, palette, clip.banner, t)

    def _draw_ahead(self) -> None:
        """Lets the game fill its picture cache for the next throw, while nothing moves."""
        resting = self._motion and not self._motion.clip
        if resting and self.view_layout and self._drawing.ahead and self.isVisible():
            nowhere = QPixmap(1, 1)
            nowhere.setDevicePixelRatio(self.devicePixelRatioF())
            with self._canvas(nowhere) as canvas:
                self._drawing.ahead(canvas, self.view_layout)

    def _canvas(self, device: QWidget | QPixmap) -> Canvas:
        return Canvas(device, self.unit, LARGE_TYPE if self.large else 0)

    def _clip_and_time(self) -> tuple[Clip | None, float]:
        return (self._motion.clip, self._motion.progress) if self._motion else (None, 1.0)

    def _felt_picture(self, layout: Layout[Any], palette: Palette) -> QPixmap:
        """The felt and the tray, which are kept from view to view."""
        ratio = self.devicePixelRatioF()
        # At 150% a widget can end in half a pixel, which must be covered too.
        size = self.size() * ratio + QSize(1, 1)
        if (size, ratio) != (self._felt.size(), self._felt.devicePixelRatio()):
            self._felt, self._still = QPixmap(size), QPixmap(size)
            for picture in (self._felt, self._still):
                picture.setDevicePixelRatio(ratio)
        if (key := (size, ratio, palette, layout.tray)) != self._felt_drawn_for:
            self._felt_drawn_for, self._stale = key, True
            self._felt.fill(QColor(palette.table_edge))
            with self._canvas(self._felt) as canvas:
                canvas.felt(layout.whole, palette)
                if layout.tray:
                    draw_tray(canvas, layout.tray, palette)
        return self._felt

    def _still_picture(self, layout: Layout[Any], palette: Palette) -> QPixmap:
        """All that does not move."""
        felt = self._felt_picture(layout, palette)
        if not self._stale:
            return self._still
        self._stale = False
        with Canvas(self._still) as canvas:
            canvas.drawPixmap(0, 0, felt)
        with self._canvas(self._still) as canvas:
            self._drawing.still(canvas, layout, palette)
            lit = PALETTES["dark"] if layout.dimmed else palette
            frame.draw_pad(canvas, layout, lit)
            frame.draw_actions(canvas, layout, lit)
            frame.draw_footer(canvas, layout, lit, self.footer, self.teachers_note)
        return self._still

    def _pixels(self, area: QRectF) -> QRect:
        if area.isEmpty():
            return QRect()
        scaled = QRectF(area.topLeft() * self.unit, area.size() * self.unit)
        return scaled.toAlignedRect().adjusted(-2, -2, 2, 2)

    def _on_step(self) -> None:
        layout, (clip, t) = self.view_layout, self._clip_and_time()
        if not (layout and clip):
            return
        area = self._drawing.moving_area
        moved = area(layout, clip, self._drawn_at, t) if area else QRectF()
        moved = moved.united(banner_area(layout.whole, clip.banner)) if clip.banner else moved
        if layout.view.speech and self._drawn_at < TALKING:
            moved = moved.united(layout.speech_room)
        self._drawn_at = t
        self._move_dice(poses(layout, clip, t), moved)

    def _on_carried(self, hold: Hold) -> None:
        if (layout := self.view_layout) and not layout.view.held:
            self.show_view(replace(layout.view, held=hold), self._drawing)
        elif layout:
            self._move_dice(layout.of(replace(layout.view, held=hold)).poses, QRectF())

    def _move_dice(self, to: list[Pose], also: QRectF) -> None:
        """Repaints where the dice were and now are, and the area `also`."""
        # Two rectangles at most: a ragged region would cost more than it saves.
        reached = QRectF()
        for old, new in zip(self._dice, to, strict=True):
            if old is not new:
                reached = reached.united(dice.reach(old)).united(dice.reach(new))
        self._dice = to
        self.update(QRegion(self._pixels(reached)).united(self._pixels(also)))
