"""How did you think? A sum, and the children's ways drawn one under the other."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from engine.pluss.puzzles.thinking import how_did_you_think
from engine.pluss.turn import PlussTurn
from engine.questions import Step
from engine.state import State
from engine.strategies import Idea, Strategy, best_strategy, easiest_first
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.sketch import HOP_MS, Sketch, TallLayout
from gui.games.pluss.puzzles.stage import Puzzle, PuzzleDraft, PuzzleView, on_stage
from gui.games.pluss.step_drawing import draw_equation
from gui.kit import rects
from gui.kit.canvas import Canvas, square
from gui.kit.cast import Mood
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import number, tr
from gui.kit.number_line import arcs, waypoints
from gui.kit.rects import cut_top
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table.view import PadKey
from gui.words.sums import equation, expression

MOST_WAYS = 3
_SUM_HEIGHT = 84
_PLACEHOLDER = Step(0, 0)


@dataclass(frozen=True)
class ThinkingDraft(PuzzleDraft):
    talking: bool = False
    """The quiet time is over. Until then, not even the names of the ways are shown."""
    ways: tuple[Strategy, ...] = ()
    answered: bool = False


@dataclass(frozen=True)
class ThinkingView(PuzzleView):
    sum: Step = _PLACEHOLDER
    ways: tuple[Strategy, ...] = ()
    """Those that are drawn, the newest last."""
    answered: bool = False


def compose(state: State, turn: PlussTurn, draft: ThinkingDraft) -> ThinkingView | None:
    puzzle = how_did_you_think(stage.deal_of(state, turn))
    if puzzle is None:
        return None
    step, ways = puzzle.step, draft.ways
    told = [_told(way, step) for way in ways[-1:]]
    if not draft.talking:
        says, mood = tr("Work it out in your head. Thumb up when you know!"), Mood.SLY
        told, then = (
            [tr("What is {sum}?", sum=expression(step.terms))],
            replace(draft, talking=True),
        )
        button = tr("How did you think?"), then
    elif draft.answered:
        says, mood = tr("So many ways, and all to the same number!"), Mood.CHEERS
        says = says if len(ways) > 1 else tr("Yes, that is the number!")
        told, button = [f"{equation(step.terms)}."], None
    else:
        says, mood = tr("How did you think?"), Mood.WAITS
        if ways:
            says, mood = tr("Clever! Did anyone think in another way?"), Mood.AMAZED
        if len(ways) == min(len(puzzle.strategies), MOST_WAYS):
            says = tr("What is alike in these ways? What is different?")
        then = replace(draft, answered=True, ways=ways or (best_strategy(step),))
        button = tr("Show the answer"), then
    offered = puzzle.strategies if draft.talking else ()
    pad = [PadKey(strategy_name(way), _toggled(draft, way), chosen=way in ways) for way in offered]
    view = on_stage(
        ThinkingView, state, turn, says, step=button, pad=pad, shown=" ".join(told), mood=mood
    )
    unused = [
        offered.index(way) for way in easiest_first(step) if way in offered and way not in ways
    ]
    return replace(
        view,
        sum=step,
        ways=ways,
        answered=draft.answered,
        teachers_answer=number(step.result),
        likeliest_key=unused[0] if unused and len(ways) < 2 and not draft.answered else None,
        entrance_ms=2 * HOP_MS if ways else 0,
        sound="ding" if draft.answered else "hop" if ways else "",
    )


def strategy_name(way: Strategy) -> str:
    """What a strategy is called in class."""
    if way.idea is Idea.COUNT:
        return tr("Count on") if way.whole.change > 0 else tr("Count back")
    if way.idea is Idea.DOUBLE:
        return tr("A double") if len(way.hops) == 1 else tr("Nearly a double")
    return {
        Idea.FRIENDS_OF_TEN: tr("Friends of ten"),
        Idea.NEXT_TEN: tr("By way of ten"),
        Idea.COUNT_UP: tr("Count up"),
    }[way.idea]


def _told(way: Strategy, step: Step) -> str:
    """A strategy in words, short of its answer."""
    *done, last = way.hops
    rest = f"{last.start} + ? = {step.start}"
    if way.idea is not Idea.COUNT_UP:
        rest = f"{expression(last.terms)} = ?"
    return f"{strategy_name(way)}: {', '.join([*(equation(hop.terms) for hop in done), rest])}"


def _toggled(draft: ThinkingDraft, way: Strategy) -> ThinkingDraft:
    """`draft` with the way drawn last. One too many pushes out the oldest."""
    others = tuple(each for each in draft.ways if each != way)
    return replace(draft, ways=(*others, way)[-MOST_WAYS:])


class ThinkingLayout(TallLayout[ThinkingView]):
    key_row_height = 84

    def pad_key(self, index: int) -> QRectF:
        """Each key is as wide as its longest word needs, so that five of them fit."""
        words = (max(key.label.split(), key=len) for key in self.view.pad)
        widths, row, gap = [len(word) + 2 for word in words], self.key_row, 8
        unit = (row.width() + gap) / sum(widths)
        left = row.left() + unit * sum(widths[:index])
        return QRectF(left, row.top(), unit * widths[index] - gap, row.height())

    @property
    def cards(self) -> list[QRectF]:
        """A card for each way that can be in view at once."""
        room = cut_top(self.above_keys, _SUM_HEIGHT, gap=8)[1]
        return rects.rows(room, min(MOST_WAYS, len(self.view.pad)), gap=8)


def _draw_still(canvas: Canvas, layout: ThinkingLayout, palette: Palette) -> None:
    view = layout.view
    asked = f"{expression(view.sum.terms)} ="
    answer = number(view.sum.result) if view.answered else "?"
    card = cut_top(layout.work, _SUM_HEIGHT)[0] if view.pad else layout.work
    stage.draw_card(canvas, card, palette)
    size = 62 if view.pad else card.width() / 6.2
    draw_equation(canvas, card.adjusted(0, -2, 0, -2), palette, asked, answer, size)
    if not view.pad:
        return
    stage.draw_keys(canvas, layout, palette)
    for card in layout.cards[len(view.ways) :]:
        stage.draw_empty_card(canvas, card, palette)
    for card, way in zip(layout.cards, view.ways, strict=False):
        stage.draw_card(canvas, card, palette)
        label = QRectF(card.left() + 12, card.center().y() - 62, _label_width(card), 124)
        title, emblem = cut_top(label, 46, gap=4)
        canvas.sentence(title, strategy_name(way), 30, palette.ink, bold=True)
        emblem.setHeight(min(66, emblem.width() / 2.6))
        if way.idea is Idea.COUNT_UP:
            filled = f"{way.whole.start} + {answer} = {way.whole.result}"
            canvas.text(emblem, filled, LARGE_TYPE, palette.highlight, bold=True)
        else:
            _draw_emblem(canvas, emblem, palette, way)


def _label_width(card: QRectF) -> float:
    return card.width() * 0.29


def _draw_emblem(canvas: Canvas, rect: QRectF, palette: Palette, way: Strategy) -> None:
    """Draw what a way rests on: twin dice, two parts of a ten-frame, or a die and its parts."""
    x, y, side = rect.center().x(), rect.center().y(), rect.height()
    if way.fact and way.idea is Idea.FRIENDS_OF_TEN:
        for place in range(10):
            cell = square(
                x + (place % 5 - 2) * side / 2, y + (place // 5 - 0.5) * side / 2, side / 2
            )
            canvas.box(cell, 0, None, palette.ink, 2)
            fill = palette.plus if place < way.fact.start else palette.accent
            canvas.disc(cell.center().x(), cell.center().y(), side * 0.18, fill, palette.ink, 1.5)
        return
    faces = way.fact.terms if way.fact else [abs(hop.change) for hop in way.hops]
    for place, face in enumerate(faces):
        middle = x + (place - (len(faces) - 1) / 2) * (side + 10)
        draw_flat_die(canvas, square(middle, y, side), face)


def _draw_ways(canvas: Canvas, layout: ThinkingLayout, palette: Palette, t: float) -> None:
    """Draw the ways on lines that are alike, so that the eye sees them end together."""
    view = layout.view
    if not view.ways:
        return
    values = [value for way in view.ways for value in waypoints(way)]
    for card, way in zip(layout.cards, view.ways, strict=False):
        room = card.adjusted(_label_width(card) + 18, 6, -10, -2)
        room.setTop(max(room.top(), room.bottom() - 160))
        sketch, hops = Sketch(canvas, room, palette, values), arcs(way)
        now = t if view.answered or way is view.ways[-1] else 1
        reached = {hops[0].start, *(hop.result for hop in hops[: int(now * len(hops))])}
        named = {value: palette.ink for value in waypoints(way) if value in reached}
        counts_up, secret = way.idea is Idea.COUNT_UP, None
        if not counts_up and now == 1:
            named[view.sum.result] = palette.positive if view.answered else palette.highlight
            secret = None if view.answered else view.sum.result
        if counts_up and len(way.hops) == 1 and not view.answered:
            sketch.draw_hops(hops, now, label="")  # Their number is the answer.
        else:
            sketch.line.draw_hops(canvas, sketch.palette, way, now)
        sketch.draw_labels(named, secret)
        sketch.draw_animal(view.look, hops, now)


PUZZLE = Puzzle(
    ThinkingDraft(), compose, stage.stage_drawing(ThinkingLayout, _draw_still, _draw_ways)
)
