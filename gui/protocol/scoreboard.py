"""The protocol for the back row: a few players at a time in large type, scrolled to the turn."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QWidget

from engine.sheet import Scoresheet
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.i18n import number, tr
from gui.kit.theme import LARGE_TYPE, Palette, theme
from gui.words.players import halves

ENTRY_HEIGHT = 112
_SCORE_WIDTH = 48


class Scoreboard(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.unit = 1.0
        self.colours: Palette | None = None
        self.first = 0
        """The position of the topmost player in view."""
        self._sheet: Scoresheet | None = None
        self._with_totals = True
        self._picture: tuple[object, QPixmap] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def _in_view(self) -> int:
        return max(1, int((self.height() / self.unit - 16) / ENTRY_HEIGHT))

    def listed(self) -> list[int]:
        """The seats in playing order; once the game is over, by place."""
        assert self._sheet
        return self._sheet.listed

    def show_sheet(self, sheet: Scoresheet, with_totals: bool) -> None:
        self._sheet, self._with_totals, state = sheet, with_totals, sheet.state
        self.setAccessibleName(tr("Protocol"))
        self._scroll_to(0 if state.finished else state.order.index(state.seat) - self._in_view // 2)

    def scroll_by(self, players: int) -> None:
        self._scroll_to(self.first + players)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroll_by(-1 if event.angleDelta().y() > 0 else 1)

    def _scroll_to(self, first: int) -> None:
        if self._sheet:
            self.first = max(0, min(first, len(self._sheet.state.order) - self._in_view))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, ratio = self.colours or theme.palette, self.devicePixelRatioF()
        sheet = self._sheet
        key = (sheet and sheet.written, self.first, self.size(), ratio, palette)
        if not self._picture or self._picture[0] != key:
            picture = QPixmap(self.size() * ratio + QSize(1, 1))
            picture.setDevicePixelRatio(ratio)
            picture.fill(QColor(palette.table_edge))
            if sheet:
                with Canvas(picture, self.unit, LARGE_TYPE) as canvas:
                    self._draw(canvas, palette, sheet)
            self._picture = key, picture
        with Canvas(self) as canvas:
            canvas.drawPixmap(0, 0, self._picture[1])

    def _draw(self, canvas: Canvas, palette: Palette, sheet: Scoresheet) -> None:
        listed, count = self.listed(), self._in_view
        width, full = self.width() / self.unit, self.height() / self.unit - 16
        height = min(full / min(count, len(listed)), ENTRY_HEIGHT * 1.3)
        paper = QRectF(1, 1, width - 2, height * min(count, len(listed)) + 14)
        canvas.box(paper, 18, palette.paper, palette.ink, 1.5)
        for position, seat in enumerate(listed[self.first : self.first + count]):
            entry = QRectF(8, 8 + position * height, width - 16, height)
            if sheet.state.waiting[:1] == (seat,):
                canvas.box(entry, 14, palette.active, palette.ink, 3)
            elif position:
                canvas.line(palette.line, 1, (20, entry.top()), (width - 20, entry.top()))
            total = sheet.total(seat)
            shown = "" if not self._with_totals else "?" if total is None else number(total)
            _draw_entry(canvas, entry.adjusted(10, 8, -12, -8), palette, sheet, seat, shown)
        if len(listed) > count:
            top, bottom = (
                20 + (full - 24) * n / len(listed) for n in (self.first, self.first + count)
            )
            canvas.line(palette.ink_soft, 4, (width - 5, top), (width - 5, bottom))


def _draw_entry(
    canvas: Canvas, rect: QRectF, palette: Palette, sheet: Scoresheet, seat: int, total: str
) -> None:
    state, half = sheet.state, rect.height() / 2
    upper, lower = rect.adjusted(0, 0, 0, -half), rect.adjusted(0, half, 0, 0)
    badge = square(upper.left() + 17, upper.center().y(), 34)
    draw_badge(canvas, badge, state.look(seat))
    place = sheet.places.get(seat)
    name = sheet.names[seat]
    canvas.text(lower, total, 46, palette.ink, bold=True, align=RIGHT)
    lower.setRight(lower.right() - (text_width(total, 46, True) + 16 if total else 0))
    upper.setLeft(upper.left() + 42)
    if state.seats[seat].left:
        y = upper.center().y()
        canvas.line(palette.ink, 3, (upper.left(), y), (upper.right(), y))
    if text_width(name, LARGE_TYPE, True) > upper.width() * 1.1 and len(halves(name)) > 1:
        # Telling two Emmas apart matters more than their earlier rounds.
        name, rest = halves(name)
        canvas.text(lower, rest, LARGE_TYPE, palette.ink, align=LEFT, bold=True)
    elif place:
        canvas.text(lower, f"{place}.", LARGE_TYPE, palette.ink, align=LEFT)
    else:
        _draw_latest(canvas, lower, palette, list(sheet.cells(seat).values()))
    canvas.text(upper, name, LARGE_TYPE, palette.ink, align=LEFT, bold=True)


def _draw_latest(canvas: Canvas, rect: QRectF, palette: Palette, scores: list[int]) -> None:
    """As many of the latest scores as there is room for."""
    widths = [max(_SCORE_WIDTH, text_width(number(each), LARGE_TYPE) + 16) for each in scores]
    while sum(widths) > rect.width():
        del scores[0], widths[0]
    for index, points in enumerate(scores):
        cell = QRectF(rect.left() + sum(widths[:index]), rect.top(), widths[index], rect.height())
        ink = palette.negative if points < 0 else palette.ink_soft
        canvas.text(cell, number(points), LARGE_TYPE, ink)
