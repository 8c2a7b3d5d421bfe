"""The three ways to play, each as a card with a picture and one line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.classroom.plan import Mode
from engine.players import Skill, troll_look
from gui.kit.art import draw_icon
from gui.kit.badges import draw_badge
from gui.kit.canvas import Canvas, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.controls import Control
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.theme import faded, px, text_px, theme
from gui.kit.widgets import row

_PICTURE = 84
"""Its height. Each is drawn round the middle of its top edge, at most 290 wide."""


def mode_cards(chosen: Mode, choose: Callable[[Mode], object]) -> QWidget:
    modes = {
        Mode.EVERYONE: (tr("Everyone plays"), tr("Same throws, everyone’s own sums"), _everyone),
        Mode.TEAMS: (tr("In teams"), tr("The members take a round each"), _teams),
        Mode.ONE_BY_ONE: (tr("One by one"), tr("Best for a small group"), _one_by_one),
    }
    cards = {mode: _ModeCard(*each) for mode, each in modes.items()}
    group = QWidget()
    group.setAccessibleName(tr("How to play"))
    group.setLayout(row(*cards.values(), gap=4))
    cards[chosen].setChecked(True)
    cards[chosen].setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for mode, card in cards.items():
        card.toggled.connect(partial(lambda mode, on: on and choose(mode), mode))
    return group


class _ModeCard(Control):
    def __init__(self, name: str, line: str, picture: Callable[[Canvas], None]) -> None:
        super().__init__(name)
        self._line, self._picture = line, picture
        self.setAccessibleDescription(line)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab stops at the chosen one.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(_PICTURE + 34) + text_px(76 if theme.text > 1 else 56))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette, chosen = theme.palette, self.isChecked()
        rect = rect.adjusted(px(2), px(2), -px(2), -px(2))
        if chosen:
            canvas.box(rect, px(16), palette.paper, palette.accent, px(6))
            tick = square(rect.right() - px(22), rect.top() + px(22), px(18))
            canvas.disc(tick.center().x(), tick.center().y(), px(13), palette.accent)
            draw_icon(canvas, tick, "tick", palette.on_accent)
        else:
            glow = faded(palette.on_table, 0.14 if self.underMouse() else 0.06)
            canvas.box(rect, px(16), glow, faded(palette.on_table, 0.5), px(2))
        canvas.save()
        canvas.translate(rect.center().x(), rect.top() + px(10))
        canvas.scale(theme.unit, theme.unit)
        self._picture(canvas)
        canvas.restore()
        ink = palette.ink if chosen else palette.on_table
        line = rect.adjusted(px(10), px(_PICTURE + 12), -px(10), 0)
        line.setHeight(text_px(32))
        canvas.text(line, self.caption, text_px(24), ink, bold=True)
        below = QRectF(line.bottomLeft(), rect.bottomRight()).adjusted(0, -px(6), -px(10), -px(6))
        canvas.text(below, self._line, text_px(16), ink, wrap=True)


def _everyone(canvas: Canvas) -> None:
    for place, face in enumerate((4, 2, 6, 1, 3)):
        draw_flat_die(canvas, square(-38 + place * 33, 17, 28), face)
    for place, look in enumerate((6, 1, 2, 5, 3)):
        draw_badge(canvas, square(-52 + place * 40, 62, 37), look, Mood.GLAD)
    draw_figure(canvas, QRectF(-146, 0, 78, _PICTURE), troll_look(Skill.EASY), Mood.SLY)


def _teams(canvas: Canvas) -> None:
    for look, middle in ((1, -64), (2, 64)):
        for x, side, mood in ((-34, 62, Mood.WAITS), (34, 62, Mood.GLAD), (0, 80, Mood.WAVES)):
            draw_figure(
                canvas, QRectF(middle + x - side / 2, _PICTURE - side, side, side), look, mood
            )


def _one_by_one(canvas: Canvas) -> None:
    for x, look in ((-122, 11), (-78, 4), (-34, 6)):
        draw_figure(canvas, QRectF(x, _PICTURE - 56, 56, 56), look)
    draw_figure(canvas, QRectF(16, 0, 80, _PICTURE), 5, Mood.WAVES)
    draw_flat_die(canvas, square(108, 68, 28), 5)
