"""Every way: the troll names a result, and the class looks for all the picks that give it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from engine.pluss.puzzles.deal import Deal, Way
from engine.pluss.puzzles.every_way import EveryWay, every_way
from engine.pluss.turn import Picks, PlussTurn
from engine.state import State
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.picking import (
    PickingLayout,
    PickingView,
    draw_way,
    is_whole,
    with_dice_to_pick,
)
from gui.kit import rects
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood
from gui.kit.i18n import number, tr, trn
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table.flight import eased
from gui.words.sums import equation

_CHECK_MS = 900


@dataclass(frozen=True)
class EveryWayDraft(stage.PuzzleDraft):
    found: frozenset[Way] = frozenset()
    """The ways that were found before these picks."""
    picks: Picks = ()
    told: bool = False
    """The troll made these picks."""


@dataclass(frozen=True)
class EveryWayView(PickingView):
    rows: tuple[Way | None, ...] = ()
    """A row for each way, in the order of a search. None if it was not found before `trying`."""
    trying: Way = ()
    """The way that is being entered, in the first free row."""
    own_row: int | None = None
    """Where that way belongs, if it is a new one."""


def compose(state: State, turn: PlussTurn, draft: EveryWayDraft) -> EveryWayView | None:
    deal = stage.deal_of(state, turn)
    puzzle = every_way(deal)
    if puzzle is None:
        return None
    way, whole = deal.way(draft.picks), is_whole(draft.picks)
    is_new = way in puzzle.ways and way not in draft.found
    found = draft.found | {way} if is_new else draft.found
    hiding = [each for each in puzzle.ways if each not in found]
    step: tuple[str, EveryWayDraft] | None = None
    if draft.picks and not whole:
        step = tr("Start again"), EveryWayDraft(found=found)
    elif hiding:
        picks = _picks_for(deal, hiding[0])
        step = tr("Show a way"), EveryWayDraft(found=found, picks=picks, told=True)
    says, mood = _troll_says(deal, puzzle, draft, len(hiding))
    shown = equation(turn.terms_with(draft.picks)) if draft.picks else ""
    view = replace(
        stage.on_stage(EveryWayView, state, turn, says, step=step, shown=shown, mood=mood),
        picks=draft.picks,
        begins_at=deal.start,
        rows=tuple(each if each in draft.found else None for each in puzzle.ways),
        trying=way,
        own_row=puzzle.ways.index(way) if is_new else None,
        entrance_ms=_CHECK_MS if whole else 0,
        sound="ding" if is_new else "keep" if draft.picks else "",
    )
    if not hiding:
        return view
    view = replace(view, teachers_answer=equation(turn.terms_with(_picks_for(deal, hiding[0]))))
    return with_dice_to_pick(view, draft.picks, lambda new: EveryWayDraft(found=found, picks=new))


def _picks_for(deal: Deal, way: Way) -> Picks:
    first, *later = deal.hands
    larger = first.index(way[0])
    smaller = next(n for n, face in enumerate(first) if face == way[1] and n != larger)
    rest = ((hand.index(face),) for hand, face in zip(later, way[2:], strict=True))
    return (larger, smaller), *rest


def _troll_says(
    deal: Deal, puzzle: EveryWay, draft: EveryWayDraft, hiding: int
) -> tuple[str, Mood]:
    """What the troll says, and how he looks. He always names the result that is wanted."""
    way, result = deal.way(draft.picks), number(puzzle.result)
    if not is_whole(draft.picks):
        return tr("I bet you can’t find every way to {result}!", result=result), Mood.SLY
    if not hiding and draft.told:
        return tr(
            "Those are all the ways to {result}. Do you see a pattern?", result=result
        ), Mood.GLAD
    if not hiding:
        return tr("Oh no! You found every way to {result}!", result=result), Mood.OOPS
    if way in draft.found:
        return tr("You have that one. Find a new way to {result}!", result=result), Mood.SLY
    if way not in puzzle.ways:
        return tr("A good try! What can you swap to get {result}?", result=result), Mood.WAITS
    if draft.told:
        return tr("Here is one way to {result}. Can you find another?", result=result), Mood.WAVES
    return tr("What? You found a way to {result}!", result=result), Mood.AMAZED


def _draw(canvas: Canvas, layout: PickingLayout[EveryWayView], palette: Palette, t: float) -> None:
    view = layout.view
    rows = rects.rows(layout.work, max(3, len(view.rows)), gap=7)
    free = [n for n, way in enumerate(view.rows) if way is None]
    entry, whole = QRectF(rows[free[0]]), is_whole(view.picks)
    taken = free[0] if view.own_row is None else view.own_row
    for row, way in zip(rows, view.rows, strict=False):
        if way:
            stage.draw_card(canvas, row, palette)
            draw_way(canvas, row, palette, view.begins_at, way, palette.positive)
        else:
            stage.draw_empty_card(canvas, row, palette)
    if others := [n for n in free if n != taken]:
        count = len(free) if view.own_row is None else len(others)
        hiding = trn("{n} way is hiding", "{n} ways are hiding", count)
        canvas.text(rows[others[-1]], hiding, LARGE_TYPE, palette.on_table_soft)
    slid = eased(t)
    entry.translate(0, (rows[taken].top() - entry.top()) * slid)
    stage.draw_card(canvas, entry, palette, current=True)
    ink = palette.ink if view.own_row is None else palette.positive
    draw_way(canvas, entry, palette, view.begins_at, view.trying, ink if whole else None)


PUZZLE = stage.Puzzle(EveryWayDraft(), compose, stage.stage_drawing(PickingLayout, moving=_draw))
