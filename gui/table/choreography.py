"""Which clips lead from one view to the next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.crazy.rows import SNURR, SUMMA
from engine.crazy.turn import CrazyTurn
from engine.moves import Answer, Aside, Move, Reveal, Score, Throw
from engine.pluss.questions import Topic
from engine.pluss.turn import PlussTurn
from gui.kit.i18n import number, tr
from gui.table.flight import TUMBLE
from gui.table.motion import Clip, Effect
from gui.table.scenes.table import scene_for
from gui.table.turns import answering, crazy, pluss
from gui.table.view import Die, NumberLine, Spot, View
from gui.words import crazy as words
from gui.words.sums import expression

SLIDE_MS = 150
HOP_MS = 210


def after_draft(before: View, after: View) -> Iterator[Clip]:
    """A die was picked, typed or laid up."""
    if before.dark and not after.dark:
        unseen = tuple(Die(Spot.TABLE, throws=1) for _ in after.dice)
        laid = replace(before, dice=unseen)
        yield Clip(laid, 2 * SLIDE_MS, start=before, sounds=((0, "clack"),))
        yield Clip(after, 600, Effect.LIGHTS, sounds=((0, "ding"),))
    elif _placing(before) != _placing(after):
        yield Clip(after, SLIDE_MS, start=before, sounds=((0, "clack" if after.dark else "keep"),))


def after_move(before: View, after: View, move: Move) -> Iterator[Clip]:
    match move:
        case Throw() if after.dark:
            yield Clip(after, 1000, Effect.RATTLE, sounds=((0, "rattle"),))
        case Throw():
            yield from _throw(before, after, move)
        case Aside():
            moving = replace(before, dice=after.dice)
            yield Clip(moving, 420, start=before, sounds=((0, "keep"),))
            yield from _hops(after)
        case Answer() | Reveal():
            yield from _answer(before, after)
        case Score():
            yield from _score(before, after)
    if after.podium and not before.podium:
        yield Clip(after, 3200, Effect.CONFETTI, sounds=((0, "win"),))


def _placing(view: View) -> list[tuple[Spot, bool]]:
    return [(die.spot, die.picked) for die in view.dice]


def _throw(before: View, after: View, move: Throw) -> Iterator[Clip]:
    turn = after.state.turn
    landed = tuple(
        replace(die, spot=Spot.TABLE if die.spot is Spot.SLOT else die.spot, flipped=False)
        if place in move.places
        else die
        for place, die in enumerate(after.dice)
    )
    # Made from the view before the throw, so that nothing in it can give the result away.
    flying = replace(
        before,
        dice=tuple(replace(die, danger=False, name="", press=None) for die in landed),
        tray=after.tray,
        floor=after.floor,
        sums=None if after.sums is None else after.sums[:-1],
        gauge=before.gauge and replace(before.gauge, value=None),
        equation=before.equation if before.line else "",
        verdict="",
        hint="",
        claims=(),
        preview=None,
        countdown=0,
        pad=(),
    )
    if not before.state.typed_in:
        flight = scene_for(turn).flight if isinstance(turn, CrazyTurn) and after.stunt else TUMBLE
        sounds = tuple((when, flight.sound) for when in flight.bounces[:3])
        sounds += ((0.4, "thud"),) if move.floor else ()
        yield Clip(flying, flight.milliseconds, Effect.DICE, before, move.places, flight, sounds)
    if landed != after.dice:
        resting = replace(flying, dice=landed)
        yield Clip(resting, 320, Effect.PAUSE)
        yield Clip(replace(flying, dice=after.dice), 480, start=resting, sounds=((0, "flip"),))
        yield from _hops(after)


def _hops(view: View) -> Iterator[Clip]:
    """The marker hops along the line, and only then is the result written."""
    if view.line and (step := view.line.hops):
        count = abs(step.change)
        hopping = replace(
            view.untouchable(),
            equation=f"{expression((step.start, step.change))} =",
            answer="?",
            steps=view.steps[:-1],
            call="",
            verdict="",
            preview=None,
        )
        sounds = tuple(((hop + 0.9) / count, "hop") for hop in range(count))
        yield Clip(hopping, HOP_MS * count, Effect.HOPS, sounds=sounds)


def _answer(before: View, after: View) -> Iterator[Clip]:
    question = after.state.seats[before.state.seat].questions[-1]
    if question.open:
        return
    right = ((0.0, "ding"),) if question.solved else ()
    turn = after.state.turn
    if not isinstance(turn, PlussTurn):
        told = replace(
            before.untouchable(),
            answer=number(question.answer),
            call="",
            verdict=answering.feedback(question),
        )
        yield Clip(told, 2200, Effect.PAUSE, sounds=right, to_read=True)
        return
    whole_round = question.topic is Topic.ROUND and not question.solved
    blank = replace(after, line=NumberLine())
    for count in range(1 if whole_round else len(turn.steps), len(turn.steps) + 1):
        for clip in _hops(pluss.worked_out(blank, turn, count)):
            yield replace(clip, sounds=right + clip.sounds)


def _score(before: View, after: View) -> Iterator[Clip]:
    state, turn = before.state, before.state.turn
    over = before.untouchable()
    if isinstance(turn, CrazyTurn) and before.stunt:
        if scene_for(turn).reveal and turn.throws and not state.player.computer:
            yield from _reveal(over, turn)
        column = after.state.column(state.seat)
        if SUMMA in column and SUMMA not in state.column(state.seat):
            yield from _tally(over, column)
    start = replace(after, dice=before.dice, floor=before.floor)
    sounds = [(0.0, "score")]
    if isinstance(after.state.turn, CrazyTurn) and after.stunt and after.title != before.title:
        sounds += [(0.9, sound) for sound in [scene_for(after.state.turn).sound] if sound]
    if not after.podium:
        yield Clip(after, 280, start=start, sounds=tuple(sounds))


def _reveal(view: View, turn: CrazyTurn) -> Iterator[Clip]:
    dice = tuple(replace(die, face=face) for die, face in zip(view.dice, turn.dice, strict=True))
    fibbed = bool(view.claims) and view.claims != turn.dice
    seen = replace(
        crazy.reckoned(view, turn),
        dice=dice,
        claims=(),
        call=tr("The troll fibbed!") if fibbed else tr("Open your eyes!"),
        rule=words.rule_line(turn.row),
    )
    yield Clip(seen, 2800, Effect.LIGHTS, sounds=((0, "reveal"),), to_read=True)


def _tally(view: View, column: dict[str, int]) -> Iterator[Clip]:
    rows = tuple(column.items())
    plain = View(view.state, view.headline, view.look, view.progress, preview=view.preview)
    ticks = tuple((row / len(rows), "tick") for row in range(len(rows) - 2))
    for name, effect, sounds in (
        (SUMMA, Effect.TALLY, ticks),
        (SNURR, Effect.SNURR, ((0.15, "spin"),)),
    ):
        rule = words.derived_rule_line(name)
        shown = replace(plain, title=name, call=rule, tally=rows)
        yield Clip(shown, 2600, effect, sounds=sounds, to_read=True)
