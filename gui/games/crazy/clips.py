"""How Crazy's table moves from one view to the next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.crazy.rows import SNURR, SUMMA
from engine.crazy.turn import CrazyTurn
from engine.moves import Move, Score, Throw
from gui.games.crazy import views, words
from gui.games.crazy.scenes import scene_for
from gui.games.crazy.view import CrazyEffect, CrazyView
from gui.kit.i18n import tr
from gui.table import choreography
from gui.table.flight import TUMBLE
from gui.table.motion import Clip, Sounds
from gui.table.view import Die, Spot, View


def after_draft(before: CrazyView, after: CrazyView) -> Iterator[Clip]:
    if before.dark and not after.dark:
        laid = replace(before, dice=tuple(Die(Spot.TABLE, throws=1) for _ in after.dice))
        yield Clip(laid, 2 * choreography.SLIDE_MS, start=before, sounds=((0, "clack"),))
        yield Clip(after, 600, CrazyEffect.LIGHTS, sounds=((0, "ding"),))
    else:
        yield from choreography.slide(before, after, "clack" if after.dark else "keep")


def after_move(before: CrazyView, after: View, move: Move) -> Iterator[Clip]:
    if isinstance(move, Throw) and isinstance(after, CrazyView):
        yield from _throw(before, after, move)
    elif isinstance(move, Score):
        yield from _score(before, after)


def _throw(before: CrazyView, after: CrazyView, move: Throw) -> Iterator[Clip]:
    if after.dark:
        yield Clip(after, 1000, CrazyEffect.RATTLE, sounds=((0, "rattle"),))
        return
    flying = replace(
        choreography.in_flight(before, after, move),
        tray=after.tray,
        floor=after.floor,
        sums=None if after.sums is None else after.sums[:-1],
        gauge=before.gauge and replace(before.gauge, value=None),
        claims=(),
        countdown=0,
    )
    flight = scene_for(after.stunt).flight if after.stunt else TUMBLE
    yield from choreography.throw(before, flying, after, move, flight)


def _score(before: CrazyView, after: View) -> Iterator[Clip]:
    state, turn, over = before.state, before.state.turn, before.untouchable()
    if isinstance(turn, CrazyTurn) and before.stunt:
        if scene_for(before.stunt).reveal and turn.throws and not state.player.computer:
            yield from _reveal(over, turn)
        column = after.state.column(state.seat)
        if SUMMA in column and SUMMA not in state.column(state.seat):
            yield from _tally(over, column)
    if isinstance(after, CrazyView):
        opening = after.stunt and after.title != before.title and scene_for(after.stunt).sound
        sounds: Sounds = ((0.9, opening),) if opening else ()
        start = replace(after, dice=before.dice, toss=before.toss, floor=before.floor)
        yield from choreography.clear_away(start, after, sounds)


def _reveal(view: CrazyView, turn: CrazyTurn) -> Iterator[Clip]:
    dice = tuple(replace(die, face=face) for die, face in zip(view.dice, turn.dice, strict=True))
    fibbed = bool(view.claims) and view.claims != turn.dice
    seen = replace(
        views.reckoned(view, turn),
        dice=dice,
        claims=(),
        prompt=tr("The troll fibbed!") if fibbed else tr("Open your eyes!"),
        rule=words.rule_line(turn.row),
    )
    yield Clip(seen, 2800, CrazyEffect.LIGHTS, sounds=((0, "reveal"),), to_read=True)


def _tally(view: CrazyView, column: dict[str, int]) -> Iterator[Clip]:
    rows = tuple(column.items())
    plain = CrazyView(view.state, view.headline, view.look, view.progress, preview=view.preview)
    ticks = tuple((row / len(rows), "tick") for row in range(len(rows) - 2))
    for name, effect, sounds in (
        (SUMMA, CrazyEffect.TALLY, ticks),
        (SNURR, CrazyEffect.SNURR, ((0.15, "spin"),)),
    ):
        rule = words.derived_rule_line(name)
        shown = replace(plain, title=name, prompt=rule, tally=rows)
        yield Clip(shown, 2600, effect, sounds=sounds, to_read=True)
