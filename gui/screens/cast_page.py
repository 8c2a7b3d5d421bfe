"""Picking an animal to be, or a troll to play against."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from engine.players import troll_of
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood, draw_figure
from gui.kit.controls import Control
from gui.kit.i18n import genitive, tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import faded, px, text_px, theme
from gui.kit.widgets import fill
from gui.words.players import animal_name, skill_lines, skill_names

_COLUMNS = 6


class CastPage(Page):
    public = True
    widest = 1300

    def __init__(
        self,
        nav: Navigator,
        title: Callable[[], str],
        looks: Mapping[int, str],
        current: int,
        picked: Callable[[int], None],
    ) -> None:
        """`looks` maps each look on offer to whoever is that animal already, or to ""."""
        super().__init__(nav)
        self._title, self._looks, self._current, self._picked = title, looks, current, picked
        self._cards: dict[int, _CastCard] = {}

    def title(self) -> str:
        return self._title()

    def build(self, body: QBoxLayout) -> None:
        grid = QGridLayout()
        grid.setSpacing(px(4))
        for index, (look, taken_by) in enumerate(self._looks.items()):
            card = _CastCard(look, taken_by, partial(self._pick, look), partial(self._step, index))
            card.setChecked(look == self._current)
            grid.addWidget(card, *divmod(index, _COLUMNS))
            self._cards[look] = card
        fill(body, None, grid, None)

    def first_focus(self) -> QWidget:
        return self._cards.get(self._current, self)

    def _step(self, index: int, by: int) -> None:
        cards = list(self._cards.values())
        cards[(index + by) % len(cards)].setFocus()

    def _pick(self, look: int) -> None:
        self.nav.back()
        self._picked(look)


class _CastCard(Control):
    """One animal or troll, drawn just as the player will get it."""

    def __init__(
        self, look: int, owner: str, on_click: Callable[[], None], step: Callable[[int], None]
    ) -> None:
        troll = troll_of(look)
        super().__init__(skill_names()[troll[0]] if troll else animal_name(look), on_click)
        self.look, self._step = look, step
        self._note = ""
        if troll:
            self._note = skill_lines()[troll[0]]
        elif owner:
            self._note = tr("{owner} twin", owner=genitive(owner))
        self._height = px(460 if troll else 270)
        self.setAccessibleDescription(self._note)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(px(150), self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * 0.7

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        steps = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -_COLUMNS, key.Key_Down: _COLUMNS}
        if event.key() in steps:
            self._step(steps[key(event.key())])
        else:
            super().keyPressEvent(event)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette, lit = theme.palette, self.hasFocus() or self.underMouse()
        rect = rect.adjusted(px(3), px(3), -px(3), -px(3))
        if self.isChecked():
            canvas.box(rect, px(14), palette.paper, palette.accent, px(5))
        else:
            canvas.box(rect, px(14), faded(palette.on_table, 0.2 if lit else 0.08))
        ink = palette.ink if self.isChecked() else palette.on_table
        line = rect.height() * 0.125
        stage = rect.adjusted(px(2), px(10), -px(2), -2.1 * line)
        draw_figure(canvas, stage, self.look, Mood.WAVES if lit else Mood.WAITS)
        words = QRectF(rect.left() + px(6), stage.bottom() + px(6), rect.width() - px(12), line)
        canvas.text(words, self.caption, line * 0.76, ink, bold=True)
        canvas.text(words.translated(0, line * 0.85), self._note, min(line / 2, text_px(21)), ink)
