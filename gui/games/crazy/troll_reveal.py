"""Draws the card that is shown when a blindfold comes off, if a troll has told or been told."""

from PySide6.QtCore import QRectF

from gui.games.crazy.pictures import TROLL
from gui.games.crazy.view import CrazyView
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.cast import Mood
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.theme import Palette


def draw_troll_reveal(canvas: Canvas, card: QRectF, palette: Palette, view: CrazyView) -> None:
    """Draw the outcome, and what was claimed above the true dice, with each fib marked."""
    claims, truth = view.revealed_claims, tuple(die.face for die in view.dice)
    said, teller, surprise = tr("The troll said"), TROLL, Mood.AMAZED
    if view.state.player.computer:
        said, teller = tr("You said"), view.state.look(view.state.people[0])
        surprise = view.mood or surprise
    canvas.box(card.adjusted(2, 2, -2, -2), 24, palette.paper, palette.line)
    outcome = QRectF(card.left() + 20, card.top() + 8, card.width() - 40, 64)
    canvas.small_print(outcome, view.prompt, 36, palette.ink, bold=True)
    card = card.adjusted(0, outcome.height(), 0, 0)
    pitch = min(card.width() / 6.7, card.height() * 0.3)
    left, half = card.center().x() - 3.15 * pitch, card.height() / 2
    fibbed = claims != truth
    rows = (
        (said, teller, Mood.SLY if fibbed else Mood.GLAD, claims),
        (tr("It really was"), view.look, surprise if fibbed else Mood.GLAD, truth),
    )
    for row, (words, who, mood, faces) in enumerate(rows):
        is_truth = row == 1
        top = card.top() + 8 + row * (half - 8)
        y = top + 50 + pitch * 0.47
        line = QRectF(left + 1.36 * pitch, top, 5 * pitch, 46)
        canvas.small_print(line, words, 30, palette.ink, False, LEFT, wrap=False)
        draw_badge(canvas, square(left + 0.6 * pitch, y - 12, pitch * 1.1), who, mood)
        for place, face in enumerate(faces):
            die = square(left + (1.8 + place) * pitch, y, pitch * 0.8)
            is_fib = claims[place] != truth[place]
            if is_fib and is_truth:
                canvas.box(die.adjusted(-7, -7, 7, 7), pitch * 0.2, palette.accent, palette.ink)
            draw_flat_die(canvas, die, face)
            if is_fib and not is_truth:
                ends = die.bottomLeft().toTuple(), die.topRight().toTuple()
                canvas.line("#d8404a", 7, *ends)
