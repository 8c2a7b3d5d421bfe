"""What all puzzles share: the round's throws, the troll with his bubble, and room to work in."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QRectF

from engine.dice import Dice
from engine.pluss.puzzles.deal import Deal
from engine.pluss.rules import rules_of
from engine.pluss.troll import with_troll
from engine.pluss.turn import Picks, PlussTurn
from engine.state import State
from gui.games.pluss.throws_drawing import draw_throws
from gui.games.pluss.view import PlussDraft, PlussEffect, PlussView, Showing
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import tr
from gui.kit.rects import columns, cut_top
from gui.kit.theme import LARGE_TYPE, PALETTES, Palette
from gui.table import turns
from gui.table.drawing.layout import Band, Drawing, Layout
from gui.table.motion import Clip
from gui.table.reactions import reacting
from gui.table.view import Action, PadKey, Role

GAP = 14


@dataclass(frozen=True)
class PuzzleDraft(PlussDraft):
    """How far the class has come with a puzzle. Each kind adds fields, all with defaults."""


@dataclass(frozen=True)
class PuzzleView(PlussView):
    """A puzzle on the stage. Its `prompt` is in the troll's bubble. Each kind adds fields."""

    hands: tuple[Dice, ...] = ()
    picks: Picks = ()
    """The dice that are ringed."""
    current_throw: int | None = None
    """The throw that is framed."""
    troll: int = 0
    """Which figure the troll is drawn as; see `State.look`."""
    troll_mood: Mood = Mood.SLY
    entrance_ms: int = 0
    """For how long the moving part moves, when a press has led to this view."""
    sound: str = ""
    """What is heard then."""


P = TypeVar("P", bound=PuzzleView)


class Puzzle(NamedTuple):
    """One kind of puzzle."""

    draft: PuzzleDraft
    """What it begins with."""
    compose: Callable[[State, PlussTurn, Any], PuzzleView | None]
    """The view of a finished turn and a draft. None if these throws make no such puzzle."""
    drawing: Drawing[Any]


def deal_of(state: State, turn: PlussTurn) -> Deal:
    return Deal.of(turn, rules_of(state), state.round)


def on_stage(
    kind: type[P],
    state: State,
    turn: PlussTurn,
    says: str,
    *,
    step: tuple[str, PuzzleDraft] | None = None,
    pad: Sequence[PadKey] = (),
    shown: str = "",
    mood: Mood = Mood.SLY,
) -> P:
    """A view in which the troll `says` something. `shown` is the work area, for a screen reader.

    `step` is the label and the effect of Space and of a clicker's Page Down, which must lead to
    the end if they are pressed often enough. Without one, the puzzle is over. `pad` is all else
    that can be pressed, and the digits press its first nine keys.
    """
    leave = PlussDraft(showing=Showing.THE_TROLL)
    actions = [Action(Role.STEP, *(step or (tr("What did the troll get?"), leave)), primary=True)]
    if step:
        actions.append(Action(Role.WRITE, tr("Skip the puzzle"), leave))
    return replace(
        turns.whose_turn(kind, state),
        headline=tr("The troll’s puzzle"),
        landing=None,
        hands=turn.hands,
        picks=turn.picks,
        troll=with_troll(state).look(1),
        troll_mood=mood,
        prompt=says,
        spoken=f"{says} {shown}".strip(),
        actions=tuple(actions),
        pad=tuple(pad),
        keys={str(n): key.intent for n, key in enumerate(pad[:9], 1) if key.intent is not None},
    )


class StageLayout(Layout[P]):
    """The stage. A kind whose keys lie elsewhere than in `key_row` overrides `pad_key`."""

    top = Band(6, 6)
    throws = Band(146, 146)
    floor = Band(508, 508)
    key_row_height = 100

    @property
    def troll_column(self) -> QRectF:
        column = self.floor.adjusted(0, GAP, 0, 0)
        column.setWidth(column.width() * 0.28)
        return column

    @property
    def bubble(self) -> QRectF:
        """Where the troll's words stand. A narrow bubble needs more lines."""
        bubble = QRectF(self.troll_column)
        bubble.setHeight(min(bubble.height() * 0.62, 80_000 / bubble.width()))
        return bubble

    @property
    def troll_box(self) -> QRectF:
        return self.troll_column.adjusted(0, self.bubble.height() + 26, 0, 0)

    @property
    def work(self) -> QRectF:
        """The room beside the troll: about 640 by 490 at 1024×768, and 900 by 490 at 16:9."""
        return self.floor.adjusted(self.troll_column.width() + GAP, GAP, 0, -4)

    @property
    def key_row(self) -> QRectF:
        """The foot of `work`."""
        return cut_top(self.work, self.work.height() - self.key_row_height)[1]

    @property
    def above_keys(self) -> QRectF:
        """The rest of `work`."""
        return self.work.adjusted(0, 0, 0, -self.key_row_height - GAP)

    @property
    def shows_pad(self) -> bool:
        """Each kind draws its own keys, on the projector too."""
        return False

    def pad_key(self, index: int) -> QRectF:
        return columns(self.key_row, len(self.view.pad), GAP)[index]


def draw_card(canvas: Canvas, rect: QRectF, palette: Palette, current: bool = False) -> None:
    """Draw a sheet of paper to work on. Write on it in `palette.ink`."""
    border = palette.highlight if current else palette.line
    canvas.box(rect, 20, palette.paper, border, 5 if current else 2.5)


def draw_empty_card(canvas: Canvas, rect: QRectF, palette: Palette) -> None:
    """Draw the outline of a card that is still to come."""
    canvas.box(rect, 20, None, palette.line, 2.5, dashed=True)


def draw_keys(canvas: Canvas, layout: StageLayout[P], palette: Palette) -> None:
    """Draw the pad as buttons with their labels."""
    for index, key in enumerate(layout.view.pad):
        rect = layout.pad_key(index)
        fill, ink = (palette.active if key.chosen else palette.paper), palette.ink
        canvas.box(rect, 16, fill, ink if key.intent is not None else palette.line, 2.5)
        _draw_words(canvas, rect.adjusted(8, 4, -8, -4), key.label, ink)


L = TypeVar("L", bound=StageLayout[Any])


def stage_drawing(
    layout: type[L],
    still: Callable[[Canvas, L, Palette], None] | None = None,
    moving: Callable[[Canvas, L, Palette, float], None] | None = None,
) -> Drawing[L]:
    """The stage round a kind's work. `moving` is painted over `still`, at a time from 0 to 1."""

    def draw_still(canvas: Canvas, layout: L, palette: Palette) -> None:
        view = layout.view
        if layout.throws.height():
            draw_throws(canvas, layout.throws, palette, view.hands, view.picks, view.current_throw)
        _draw_bubble(canvas, layout, palette)
        if still:
            still(canvas, layout, _on_paper(palette))

    def draw_moving(
        canvas: Canvas, layout: L, palette: Palette, clip: Clip | None, t: float
    ) -> None:
        t = t if clip and clip.effect is PlussEffect.PUZZLE else 1
        pose, hop = reacting(layout.view.troll_mood, t), 10 * math.sin(math.pi * min(1, 3 * t))
        pose = replace(pose, lift=pose.lift + hop)
        draw_figure(canvas, layout.troll_box, layout.view.troll, pose)
        if moving:
            moving(canvas, layout, _on_paper(palette), t)

    return Drawing(layout, draw_still, draw_moving, moving_area=lambda board, *_: board.whole)


def _on_paper(palette: Palette) -> Palette:
    """The colours for what is drawn on a card. Those for felt are too pale there."""
    palette = PALETTES["light"] if palette is PALETTES["felt"] else palette
    return replace(palette, table=palette.paper, on_table=palette.ink)


def _draw_bubble(canvas: Canvas, layout: StageLayout[Any], palette: Palette) -> None:
    bubble = layout.bubble
    if layout.troll_box.top() > bubble.bottom():
        x, y = bubble.center().x() - 20, bubble.bottom()
        tail, inside = ((x - 20, y), (x, y + 24), (x + 20, y)), (x, y - 20)
    else:
        x, y = bubble.left(), bubble.center().y()
        tail, inside = ((x, y - 16), (x - 24, y + 6), (x, y + 16)), (x + 16, y)
    canvas.box(bubble, 26, palette.paper, palette.ink, 3)
    canvas.polygon(palette.paper, *tail, inside)
    canvas.line(palette.ink, 3, *tail)
    _draw_words(canvas, bubble.adjusted(12, 6, -12, -6), layout.view.prompt, palette.ink)


def _draw_words(canvas: Canvas, rect: QRectF, words: str, colour: str) -> None:
    """Draw large text. It shrinks to fit, unless it has a digit: those must stay large."""
    if any(letter.isdigit() for letter in words):
        canvas.text(rect, words, LARGE_TYPE, colour, bold=True, wrap=True)
    else:
        canvas.small_print(rect, words, LARGE_TYPE, colour, bold=True)
