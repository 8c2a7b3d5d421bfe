"""One move of a recorded game, told and drawn."""

from dataclasses import dataclass
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine import moves
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.pluss.turn import SIGNS, PlussTurn
from engine.state import Turn
from gui.history.timeline import Frame
from gui.kit.badges import draw_badge, look_of
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.cube import draw_cube, resting
from gui.kit.i18n import listing, number, tr
from gui.kit.theme import faded, px, theme
from gui.words import crazy as words
from gui.words.players import level_names, names
from gui.words.sums import equation, expression

WIDTH, HEIGHT = 600, 460


@dataclass(frozen=True)
class ShownDie:
    face: int = 0
    note: str = ""
    """Why it lies still. A die that has just been thrown has none."""


@dataclass(frozen=True)
class Telling:
    name: str
    look: int
    progress: str
    title: str
    event: str
    dice: tuple[ShownDie, ...] = ()
    arithmetic: str = ""
    verdict: str = ""

    def __str__(self) -> str:
        parts = self.name, self.title, self.event, self.arithmetic, self.verdict
        return ". ".join(part.rstrip(".") for part in parts if part)


def tell(frame: Frame) -> Telling:
    before, move, after = frame
    turn = after.turn if isinstance(move, moves.DiceMove) else before.turn
    progress = tr("Round {round} of {rounds}", round=before.round + 1, rounds=before.rounds)
    return Telling(
        names(before)[before.seat],
        look_of(before.player, before.seat),
        progress if turn else "",
        turn.row.name if isinstance(turn, CrazyTurn) else before.rules.title,
        _event(frame, turn),
        tuple(_die(turn, move, place) for place in PLACES) if turn and turn.thrown else (),
        *_reckoned(turn),
    )


def _event(frame: Frame, turn: Turn | None) -> str:
    before, move, _ = frame
    called, question = names(before), before.question
    match move:
        case None:
            return tr("The game begins.")
        case moves.Throw(faces):
            count = len(turn.throws) if turn else 0
            return tr("Throw {count} gives {dice}", count=count, dice=_listed(faces))
        case moves.Final(faces):
            return tr("The dice showed {dice}", dice=_listed(faces))
        case moves.Aside(places):
            taken = tuple(turn.dice[place] for place in places) if turn else ()
            return tr("Sets aside {dice}", dice=_listed(taken))
        case moves.Bid(amount):
            return tr("Bids {amount}", amount=amount)
        case moves.Score():
            return tr("Writes {points}", points=words.points(turn.points if turn else 0))
        case moves.Answer(value):
            asked = expression(question.terms if question else ())
            return tr("Answers {sum} with {answer}", sum=asked, answer=number(value))
        case moves.Reveal():
            return tr(
                "The answer is shown: {sum}", sum=equation(question.terms if question else ())
            )
        case moves.Join(name):
            return tr("{name} joins the game.", name=name)
        case moves.Leave(seat):
            return tr("{name} leaves the game.", name=called[seat])
        case moves.Rename(seat, name):
            return tr("{old} is now called {new}.", old=called[seat], new=name)
        case moves.Order():
            return tr("The players change places.")
        case moves.SetLevel(seat, level):
            return f"{called[seat]}: {level_names().get(level) or tr('Together')}"
        case moves.Finish():
            return tr("This will be the last round.")
        case unknown:
            assert_never(unknown)


def _listed(faces: tuple[int, ...]) -> str:
    return listing([str(face) for face in faces if face])


def _die(turn: Turn, move: moves.Move | None, place: int) -> ShownDie:
    face = turn.dice[place]
    if isinstance(turn, PlussTurn):
        if place not in turn.slots:
            return ShownDie(face)
        return ShownDie(face, f"{'+' if SIGNS[turn.slots.index(place)] > 0 else '−'} {face}")
    if place == turn.floor:
        return ShownDie(face, tr("On the floor"))
    kept = isinstance(move, moves.Throw) and place not in move.places
    return ShownDie(face, tr("Kept") if kept else "")


def _reckoned(turn: Turn | None) -> tuple[str, str]:
    if isinstance(turn, CrazyTurn) and turn.thrown:
        return words.arithmetic(turn.reckoning), words.verdict(turn.reckoning)
    if isinstance(turn, PlussTurn) and turn.steps:
        step = turn.steps[-1]
        result = tr("This round: {points}", points=words.points(turn.points))
        return equation((step.start, step.change)), result if turn.may_score else ""
    return "", ""


class ReplayTable(QWidget):
    def __init__(self, telling: Telling) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(WIDTH * 0.6), px(HEIGHT * 0.6))
        self.show_move(telling)

    def show_move(self, telling: Telling) -> None:
        self.telling = telling
        self.setAccessibleName(str(telling))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        told, palette = self.telling, theme.palette
        unit = min(self.width() / WIDTH, self.height() / HEIGHT)
        grown = min(theme.text, 1.4)
        with Canvas(self, unit) as canvas:
            canvas.translate((self.width() / unit - WIDTH) / 2, (self.height() / unit - HEIGHT) / 2)
            draw_badge(canvas, square(24, 26, 44), told.look)
            canvas.text(QRectF(58, 0, 340, 52), told.name, 30, palette.on_table, True, LEFT)
            progress = QRectF(410, 0, WIDTH - 410, 52)
            canvas.text(progress, told.progress, 19 * grown, palette.on_table_soft, align=RIGHT)
            canvas.text(QRectF(0, 58, WIDTH, 66), told.title, 52, palette.on_table, True, LEFT)
            canvas.text(QRectF(0, 124, WIDTH, 44), told.event, 28, palette.highlight, True, LEFT)
            for place, die in enumerate(told.dice):
                _draw_die(canvas, 60 + place * 120, die, twist=(place * 3 % 5 - 1.6) * 0.09)
            canvas.text(QRectF(0, 350, WIDTH, 62), told.arithmetic, 46, palette.on_table, True)
            canvas.text(
                QRectF(0, 412, WIDTH, 40), told.verdict, 24 * grown, palette.highlight, True
            )


def _draw_die(canvas: Canvas, x: float, die: ShownDie, twist: float) -> None:
    """One that lies still is squared up in a frame; one just thrown lies askew."""
    palette = theme.palette
    if die.note:
        canvas.box(QRectF(x - 56, 186, 112, 150), 14, faded("#000000", 0.12), palette.highlight)
        canvas.text(QRectF(x - 52, 300, 104, 32), die.note, 22, palette.highlight, True)
    if die.face:
        draw_cube(
            canvas, x, 246, 84 if die.note else 90, resting(die.face, 0 if die.note else twist)
        )
