"""Each player's total as a sum: expected + luck − choices = total."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.controls import Control
from gui.kit.i18n import decimal, number, tr
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Picture

if TYPE_CHECKING:
    from engine.solver.player_review import PlayerReview

NAME_SHARE = 0.3
"""Of a line's width. The four figures share the rest."""


def headings() -> tuple[str, ...]:
    return tr("Expected"), tr("Luck"), tr("Choices"), tr("Total")


def figures(player: "PlayerReview", lowest_wins: bool) -> tuple[str, ...]:
    """The four terms of a player's sum, as text with their signs."""
    expectation, luck, lost = player.rounded()
    return (
        decimal(expectation),
        f"{'−' if luck < 0 else '+'} {decimal(abs(luck))}",
        f"{'+' if lowest_wins else '−'} {decimal(abs(lost))}",
        f"= {number(player.total)}",
    )


def _cells(rect: QRectF) -> Sequence[QRectF]:
    left, width = rect.left() + rect.width() * NAME_SHARE, rect.width() * (1 - NAME_SHARE) / 4
    return [QRectF(left + width * n, rect.top(), width - px(14), rect.height()) for n in range(4)]


def heading_line() -> Picture:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.resetTransform()
        pixels = QRectF(px(4), 0, rect.width() * theme.unit - px(8), rect.height() * theme.unit)
        for cell, text in zip(_cells(pixels), headings(), strict=True):
            canvas.text(cell, text, text_px(17), theme.palette.ink_soft, bold=True, align=RIGHT)

    return Picture(draw, ", ".join(headings()), 26 * theme.text)


class LuckAndSkillLine(Control):
    """One player's line of the sum. Pressing it shows that player's review."""

    def __init__(
        self,
        name: str,
        player_look: int,
        player: "PlayerReview",
        lowest_wins: bool,
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(name, on_click)
        self.figures = figures(player, lowest_wins)
        self._look, self._lucky = player_look, (player.luck >= 0) != lowest_wins
        self.setObjectName(f"account {player.seat}")
        self.setAccessibleDescription(
            ", ".join(map(" ".join, zip(headings(), self.figures, strict=True)))
        )
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(100), text_px(32) + px(16))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette, size = theme.palette, text_px(22)
        if self.isChecked():
            canvas.box(rect, px(12), palette.active, palette.ink, px(2))
        self.draw_plate(canvas, rect, filled=False, framed=False)
        draw_badge(canvas, square(rect.left() + px(24), rect.center().y(), px(30)), self._look)
        name = QRectF(rect).adjusted(px(48), 0, -rect.width() * (1 - NAME_SHARE), 0)
        canvas.text(name, self.caption, size, palette.ink, bold=True, align=LEFT)
        luck = palette.positive if self._lucky else palette.negative
        inks = palette.ink, luck, palette.ink, palette.ink
        for place, cell in enumerate(_cells(rect)):
            canvas.text(cell, self.figures[place], size, inks[place], place == 3, RIGHT)
