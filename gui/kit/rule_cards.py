"""The cards that a game's rules are told on."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout

from engine.dice import Dice
from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.theme import theme
from gui.kit.widgets import Card, Part, Picture, heading, label, row


def text_card(title: str, *paragraphs: str) -> Card:
    return Card(heading(title), *map(label, paragraphs), gap=8)


def dice_picture(dice: Dice, picked: tuple[int, ...] = ()) -> Picture:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        for index, place in enumerate(place for place, face in enumerate(dice) if face):
            box = square(28 + 56 * index, rect.center().y(), 44)
            if place in picked:
                canvas.box(box.adjusted(-5, -5, 5, 5), 12, theme.palette.accent, theme.palette.ink)
            draw_flat_die(canvas, box, dice[place])

    return Picture(draw, ", ".join(str(face) for face in dice if face), 58, 284)


def side_by_side(left: Part, middle: QBoxLayout, right: QBoxLayout) -> Card:
    """A card with three parts in a row; with Large text, in a column."""
    if theme.text > 1:
        return Card(left, middle, right)
    line = row(left, middle, right, gap=22)
    line.setStretch(1, 3)
    line.setStretch(2, 2)
    return Card(line, padding=14)
