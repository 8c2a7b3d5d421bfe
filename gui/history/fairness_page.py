"""“These dice are rigged!” Each face's count, beside the range that fair dice give."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.dice import FACES
from engine.store.fairness import Fairness, fairness
from engine.store.store import Store
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import listing, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import theme
from gui.kit.widgets import Card, Picture, heading, label
from gui.words.sums import faces


class FairnessPage(Page):
    public = True
    widest = 940

    def __init__(self, nav: Navigator, store: Store) -> None:
        super().__init__(nav)
        self._store = store

    def title(self) -> str:
        return tr("Are the dice fair?")

    def store_changed(self) -> None:
        self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        dealt, real = (fairness(self._store, real_dice) for real_dice in (False, True))
        body.addWidget(_card(tr("Omkast’s dice"), dealt))
        if any(real.counts):
            body.addWidget(_card(tr("Your own dice"), real))
        why = tr(
            "Fair dice never come out quite even. 19 times in 20, all six bars end inside the band."
        )
        left_out = tr(
            "Every throw in every saved game counts, but not dice typed in at the end of a turn:"
            " those were chosen."
        )
        body.addWidget(label(f"{why} {left_out}", 17, tone="soft"))
        body.addStretch()


def _card(title: str, dice: Fairness) -> QWidget:
    thrown = sum(dice.counts)
    if not thrown:
        return Card(heading(title), label(tr("No dice have been thrown yet.")))
    expected = tr(
        "Fair dice show each face from {low} to {high} times.", low=dice.fair[0], high=dice.fair[-1]
    )
    spoken = ", ".join(f"{faces(face)}: {dice.counts[face - 1]}" for face in FACES)
    if dice.outside:
        odd = listing([faces(face) for face in dice.outside])
        verdict = tr("Outside the band: {faces}. Throw on, and see if it lasts.", faces=odd)
    else:
        verdict = tr("Every face is inside the band. The dice look fair.")
    return Card(
        heading(title),
        label(f"{trn('{n} die thrown.', '{n} dice thrown.', thrown)} {expected}", 17, tone="soft"),
        Picture(partial(_draw, dice=dice), spoken, 330 / theme.text**0.5, grows_with_text=True),
        label(verdict, 20, bold=True, tone="negative" if dice.outside else "highlight"),
        gap=6,
    )


def _draw(canvas: Canvas, rect: QRectF, dice: Fairness) -> None:
    palette, plot = theme.palette, rect.adjusted(0, 14, -76, -96)
    width = plot.width() / len(FACES)
    most = max(*dice.counts, dice.fair[-1])

    def y_of(count: int) -> float:
        return plot.bottom() - count / most * plot.height()

    top, bottom = y_of(dice.fair[-1]), y_of(dice.fair[0])
    band = QRectF(plot.left() + 1, top, plot.width(), bottom - top)
    canvas.box(band, 0, palette.active)
    for face in FACES:
        count, x = dice.counts[face - 1], (face - 0.5) * width
        odd = face in dice.outside
        colour = palette.negative if odd else palette.positive
        canvas.box(
            QRectF(x - width / 4, y_of(count), width / 2, plot.bottom() - y_of(count)), 4, colour
        )
        figure = QRectF(x - width / 2 + 2, plot.bottom() + 64, width - 4, 30)
        canvas.text(figure, f"{count} !" if odd else str(count), 22, palette.ink, bold=True)
        draw_flat_die(canvas, square(x, plot.bottom() + 36, 48), face)
    canvas.box(band, 0, None, palette.ink, 1.5, dashed=True)
    for count, y in ((dice.fair[-1], top - 18), (dice.fair[0], bottom - 4)):
        canvas.text(QRectF(plot.right() + 8, y, 68, 22), str(count), 17, palette.ink, align=LEFT)
