"""The totals for the back row: a slim column in large type, scrolled to the turn."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QWidget

from engine.sheet import Scoresheet
from engine.state import State
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.cast import character
from gui.kit.i18n import number, tr
from gui.kit.scrolling import trackpad_pixels
from gui.kit.theme import LARGE_TYPE, MEDALS, Palette, theme
from gui.words.players import halves, hyphenated

WIDTH = 176
_NAME_ROOM = (WIDTH - 28) / 0.76
"""A name may be squeezed a little."""
_LINE, _TOTAL, _PADDING = 40, 52, 12
_NOTCH = 120
"""One notch of a mouse wheel, in Qt's units. Some wheels send many small parts of one."""


class Scoreboard(QWidget):
    """Stands in for the protocol on a screen that the class sees."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.unit = 1.0
        self.colours: Palette | None = None
        self.first = 0.0
        """The position of the topmost player in view; between two, under a finger."""
        self._sheet: Scoresheet | None = None
        self._with_totals = True
        self._captions: tuple[list[str], ...] = ()
        self._least_height = _TOTAL
        self._followed: object = None
        self._finger = 0.0
        self._picture: tuple[object, QPixmap] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def _room(self) -> float:
        return self.height() / self.unit - 12

    @property
    def in_view(self) -> int:
        return max(1, min(len(self.listed()), int(self._room / self._least_height)))

    @property
    def _entry_height(self) -> float:
        return max(1, min(self._room / self.in_view, self._least_height + 30))

    def listed(self) -> list[int]:
        """The seats in playing order; once the game is over, by place."""
        return self._sheet.listed if self._sheet else []

    def show_sheet(self, sheet: Scoresheet, with_totals: bool) -> None:
        self._sheet, self._with_totals, state = sheet, with_totals, sheet.state
        self.setAccessibleName(tr("Protocol"))
        self._captions = () if _known_by_animal(state) else captions(tuple(sheet.names))
        lines = max(map(len, self._captions), default=bool(sheet.places))
        self._least_height = lines * _LINE + _TOTAL + _PADDING
        turn = 0 if state.finished else state.order.index(state.seat)
        # Whoever has scrolled to look at the others is left in peace until the next turn.
        following = turn, state.finished, len(state.order), self.in_view, state.seats
        if following != self._followed:
            self._followed = following
            self._scroll_to(turn - (self.in_view - 1) // 2)
        self.update()

    def scroll_by(self, players: float) -> None:
        self._scroll_to(self.first + players)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if way := trackpad_pixels(event):
            self.scroll_by(-way.y() / self.unit / self._entry_height)
        else:
            self.scroll_by(-event.angleDelta().y() / _NOTCH)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finger = event.position().y()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._finger = self._finger, event.position().y()
        self.scroll_by((before - self._finger) / self.unit / self._entry_height)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._scroll_to(round(self.first))

    def _scroll_to(self, first: float) -> None:
        self.first = max(0, min(first, len(self.listed()) - self.in_view))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, ratio = self.colours or theme.palette, self.devicePixelRatioF()
        sheet = self._sheet
        key = (sheet and sheet.written, self._with_totals, self.first, self.size(), ratio, palette)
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
        listed, count, height = self.listed(), self.in_view, self._entry_height
        paper = QRectF(1, 1, self.width() / self.unit - 2, height * count + 10)
        canvas.box(paper, 18, palette.paper, palette.ink, 1.5)
        canvas.setClipRect(paper.adjusted(0, 3, 0, -3))
        for position in range(int(self.first), min(len(listed), ceil(self.first) + count)):
            seat, top = listed[position], 6 + (position - self.first) * height
            entry = QRectF(6, top, paper.width() - 10, height)
            if not sheet.state.finished and seat == sheet.state.seat:
                canvas.box(entry, 14, palette.active, palette.ink, 3)
            elif position > self.first:
                canvas.line(palette.line, 1, (20, top), (paper.right() - 20, top))
            self._draw_entry(canvas, entry.adjusted(8, 0, -8, 0), palette, sheet, seat)
        if len(listed) > count:
            x, track = paper.right() - 2.5, paper.height() - 40
            ends = ((x, 20 + track * n / len(listed)) for n in (self.first, self.first + count))
            canvas.line(palette.ink_soft, 4, *ends)

    def _draw_entry(
        self, canvas: Canvas, rect: QRectF, palette: Palette, sheet: Scoresheet, seat: int
    ) -> None:
        total, place = sheet.total(seat), sheet.places.get(seat)
        shown = ""
        if self._with_totals:
            shown = "?" if total is None else number(total)
        lines = self._captions[seat] if self._captions else []
        if place and not lines:
            lines = [""]  # Room for the animal, above its medal.
        tall = _TOTAL if lines else min(rect.height() - _PADDING, 64 if shown else 84)
        top = rect.center().y() - (len(lines) * _LINE + tall) / 2
        line = QRectF(rect.left(), top, rect.width(), _LINE)
        for text in lines:
            canvas.text(line, text, LARGE_TYPE, palette.ink, bold=True, align=LEFT)
            line.translate(0, _LINE)
        line.setHeight(tall)
        side = min(tall - 6, line.width() - text_width(shown, LARGE_TYPE + 4, True) - 4)
        x = line.left() + side / 2 if shown or lines else line.center().x()
        badge = square(x, line.center().y(), max(side, 34))
        if place and not self._captions:  # The medal takes the animal's place.
            animal = square(rect.center().x(), top + _LINE / 2, _LINE + 8)
            draw_badge(canvas, animal, sheet.state.look(seat))
        if place:
            canvas.box(badge, side / 2, MEDALS.get(place, palette.band))
            ink = palette.on_accent if place in MEDALS else palette.ink
            canvas.text(badge, str(place), LARGE_TYPE, ink, bold=True)
        else:
            draw_badge(canvas, badge, sheet.state.look(seat))
        line.setLeft(badge.right() + 4)
        canvas.text(line, shown, 50, palette.ink, bold=True, align=RIGHT)
        if sheet.state.seats[seat].left:
            y = top + _LINE / 2 if self._captions else line.center().y()
            canvas.line(palette.ink, 3, (rect.left(), y), (rect.right(), y))


def _known_by_animal(state: State) -> bool:
    """Whether the names can be left out: all are teams or trolls, each with its own animal."""
    players = [seat.player for seat in state.seats]
    if not all(each.members or each.computer for each in players):
        return False
    return len({character(state.look(seat)).file for seat in state.order}) == len(players)


@lru_cache(maxsize=2)
def captions(names: tuple[str, ...]) -> tuple[list[str], ...]:
    """Each name in one line or two."""
    return tuple([name] if _fits(name) else _in_two_lines(name, names) for name in names)


def _in_two_lines(name: str, names: tuple[str, ...]) -> list[str]:
    lines = halves(name)
    if len(lines) == 1:
        return hyphenated(name)
    first, rest = lines
    if _fits(rest):
        return lines
    # A long surname is cut short, but only after the letter that tells two Emmas apart.
    others = [each for each in names if each != name]
    start = name.rindex(rest)
    stubs = (name[:end] for end in range(start + 1, len(name)))
    stub = next((s for s in stubs if not any(each.startswith(s) for each in others)), None)
    return [first, stub[start:] + "."] if stub else lines


def _fits(text: str) -> bool:
    return text_width(text, LARGE_TYPE, True) <= _NAME_ROOM
