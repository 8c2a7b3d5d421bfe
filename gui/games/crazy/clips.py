"""The clips that lead from one view of Crazy to the next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.crazy.rows import SNURR, SUMMA, Stunt
from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from engine.moves import Move, Score, Throw
from gui.games.crazy import compose, mountain, words
from gui.games.crazy.scenes import scene_for
from gui.games.crazy.tally import SPIN_END
from gui.games.crazy.view import CrazyEffect, CrazyView
from gui.kit.cast import Mood
from gui.kit.i18n import in_groups, tr
from gui.table import choreography
from gui.table.motion import Clip, Effect, Sounds
from gui.table.rarities import celebrating
from gui.table.reactions import mood_for, reaction
from gui.table.turns import die_name
from gui.table.view import View
from gui.words.sums import points

HUGE_SNURR = 100
"""From here it has three digits, which takes a Summa of over 100."""


def after_draft(before: CrazyView, after: CrazyView) -> Iterator[Clip]:
    """Yield the clips for a change that is no move, such as keeping a die."""
    if before.dark:
        yield from _in_the_dark(before, after)
    elif before.applause is not None and after.applause is None:
        yield _echo(before, before.applause)
    else:
        yield from choreography.slide(before, after)


def _in_the_dark(before: CrazyView, after: CrazyView) -> Iterator[Clip]:
    """Shake the dice, or lay one up with its note. After the last, the light comes on."""
    laid = [replace(die, name="", press=None) for die in after.dice if die.face]
    if not laid:
        yield _rattle(after)
        return
    shown, note = after if after.dark else replace(before, dice=tuple(laid)), f"note{laid[-1].face}"
    yield Clip(shown, 400, start=before, sounds=((0, note), (0.9, "felt4")), passing=after.dark)
    if not after.dark:
        lit = replace(after, any_key=True)  # A key too many must not reach the shortcuts.
        yield Clip(lit, 900, CrazyEffect.LIGHTS, sounds=((0, "reveal"),))


def _rattle(view: CrazyView) -> Clip:
    return Clip(view, 600, CrazyEffect.RATTLE, sounds=((0, "rattle"),), passing=True)


def _echo(view: CrazyView, applause: int) -> Clip:
    """The mountain answers the yodel: the longer, the more applause there has been."""
    sounds = tuple((share, "echo") for share in mountain.echo_times(applause))
    verdict = tr("The mountain mumbles in its sleep.")
    if applause >= mountain.AVALANCHE:
        sounds, verdict = (*sounds, (mountain.SNOW_FALLS, "avalanche")), tr("Avalanche!")
    elif applause >= mountain.AWAKE:
        verdict = tr("The mountain answers!")
    shown = replace(view.untouchable(), prompt="", verdict=verdict, spoken=verdict, flick=None)
    return Clip(shown, 900 + 900 * len(sounds), CrazyEffect.ECHO, sounds=sounds, to_read=True)


def after_move(before: CrazyView, after: View, move: Move) -> Iterator[Clip]:
    """Yield the clips that show a move."""
    if isinstance(move, Throw) and isinstance(after, CrazyView):
        yield from _throw(before, after, move)
    elif isinstance(move, Score):
        yield from _score(before, after)
    elif isinstance(after, CrazyView) and after.turned_over and not before.turned_over:
        yield _turn_over(before.untouchable())  # A pupil has stopped, to add the dice up.


def _throw(before: CrazyView, after: CrazyView, move: Throw) -> Iterator[Clip]:
    """Roll the dice. What they score is held back until they have stopped."""
    if after.dark:
        yield _rattle(after)
        return
    flying = replace(
        choreography.in_flight(before, after, move),
        shelf=after.shelf,
        floor=after.floor,
        sums=None if after.sums is None else after.sums[:-1],
        gauge=before.gauge and replace(before.gauge, value=None),
        claims=(),
        danger=(),
        lifted=None,
        must_let_go=False,
        tumbling=True,
        told=(),
        stuck_keys="",
        applause=None,
    )
    if before.stuck_keys or before.noise:  # Its prompt told of the throw before.
        flying = replace(flying, prompt=after.prompt)
    scene = scene_for(after.stunt or Stunt.NONE)
    yield from choreography.throw(before, flying, after, move, scene.flight)
    if after.turned_over:
        yield Clip(flying, 320, Effect.PAUSE)
        yield _turn_over(flying)
    else:
        # In large type the dice line up now. The table is ready meanwhile.
        yield Clip(replace(after, mood=None), choreography.SLIDE_MS, start=flying, passing=True)
    if scene.sings and before.any_key:
        yield from choreography.hops(replace(after, mood=None), _song(after, scene.no_points_sound))


def _song(view: CrazyView, no_points_sound: str) -> dict[int, str]:
    """Each die's sound by its place, from the lowest face up, so that a straight is a scale."""
    turn = view.state.turn
    assert isinstance(turn, CrazyTurn)
    return {
        place: no_points_sound
        if no_points_sound and place not in turn.scoring_places
        else f"note{face}"
        for place, face in sorted(enumerate(turn.dice), key=lambda die: die[1])
    }


def _turn_over(view: CrazyView) -> Clip:
    """Flip the dice to show their undersides."""
    turned = replace(view, turned_over=True, tumbling=False)
    return Clip(turned, 480, start=view, sounds=((0, "flip"),))


def _score(before: CrazyView, after: View) -> Iterator[Clip]:
    """Show what is still to be revealed of the turn that has ended, and clear the dice away."""
    state, turn = before.state, before.state.turn
    ended = before.untouchable()
    if isinstance(turn, CrazyTurn) and before.stunt:
        if before.told:
            yield _unmask(ended, turn)
        elif scene_for(before.stunt).reveal and turn.throws and not state.player.computer:
            yield from _reveal(ended, turn)
        elif before.stunt is Stunt.FLIP and turn.throws and not before.turned_over:
            yield _turn_over(ended)
            ended = replace(compose.with_arithmetic(ended, turn), turned_over=True, prompt="")
            ended = replace(ended, mood=mood_for(ended, turn.points))
            yield Clip(ended, 2400, Effect.REACTION, to_read=True)
        elif turn.final or not before.mood:  # Otherwise it reacted as the dice landed.
            mood = before.mood or mood_for(before, turn.points)
            yield from reaction(replace(ended, mood=mood, triumph=""))
        column = after.state.column(state.seat)
        if SUMMA in column and SUMMA not in state.column(state.seat):
            yield from _tally(ended, column)
    if isinstance(after, CrazyView):
        opening = after.stunt and after.title != before.title and scene_for(after.stunt).sound
        sounds: Sounds = ((0.9, opening),) if opening else ()
        start = replace(
            after,
            dice=before.dice,
            landing=before.landing,
            floor=before.floor,
            turned_over=ended.turned_over,
        )
        yield from choreography.clear_away(start, after, sounds)


def _reveal(view: CrazyView, turn: CrazyTurn) -> Iterator[Clip]:
    """Take the blindfold off, and show what the dice really are."""
    dice = tuple(
        replace(die, face=face, name=die_name(place, face))
        for place, (die, face) in enumerate(zip(view.dice, turn.dice, strict=True))
    )
    outcome = (
        tr("The troll told the truth!") if view.claims == turn.dice else tr("The troll fibbed!")
    )
    seen = replace(
        compose.with_arithmetic(view, turn),
        dice=dice,
        claims=(),
        revealed_claims=view.claims,
        mood=mood_for(view, turn.points) or Mood.AMAZED,
        prompt=outcome if view.claims else tr("Open your eyes!"),
        rule=words.rule_line(turn.row),
    )
    yield Clip(
        seen,
        5000 if view.claims else 2800,
        CrazyEffect.LIGHTS,
        sounds=((0, "reveal"),),
        to_read=True,
    )


def _unmask(view: CrazyView, turn: CrazyTurn) -> Clip:
    """Take the troll's blindfold off, and show it how it has been treated."""
    believed = turn.row.score_of(view.told).points
    if believed > turn.points:
        outcome = tr("Fooled! The troll thought it had {points}.", points=points(believed))
    elif believed < turn.points:
        outcome = tr("Surprise! The troll thought it had only {points}.", points=points(believed))
    elif view.has_fibbed:
        outcome = tr("You fibbed, and the troll believed you!")
    else:
        outcome = tr("You told the truth. What a kind lot!")
    fooled = view.has_fibbed and believed >= turn.points
    mood = Mood.OOPS if fooled else Mood.AMAZED if view.has_fibbed else Mood.GLAD
    seen = compose.with_arithmetic(view, turn)
    seen = replace(seen, told=(), revealed_claims=view.told, mood=mood, prompt=outcome)
    sounds = ((0, "fooled" if fooled else "reveal"),)
    return Clip(seen, 5000, CrazyEffect.LIGHTS, sounds=sounds, to_read=True)


def _tally(view: CrazyView, column: dict[str, int]) -> Iterator[Clip]:
    """Add Summa up, and spin it into Snurr."""
    plain = CrazyView(view.state, view.headline, view.look, view.progress)
    plain = replace(plain, preview=view.preview, coached=view.coached)
    added = column.keys() - {SUMMA, SNURR}
    ticks = tuple((row / len(column), "tick") for row in range(len(added)))
    summa, snurr = column[SUMMA], column[SNURR]
    snurr_mood = Mood.GLAD
    if snurr != summa:
        snurr_mood = Mood.CHEERS if snurr > summa else Mood.OOPS
    spin = ((0.1, "spin"), (SPIN_END, "ding")) if snurr > summa else ((0.1, "spin"),)
    for name, effect, mood, length, sounds in (
        (SUMMA, CrazyEffect.TALLY, Mood.WAITS, 2600, ticks),
        (SNURR, CrazyEffect.SNURR, snurr_mood, 3400, spin),
    ):
        rule = words.derived_rule_line(name)
        shown = replace(plain, title=name, rule=rule, tally=column, stunt=Stunt.NONE, mood=mood)
        shown = replace(shown, dice=(), spoken=points(column[name]))
        yield Clip(shown, length, effect, sounds=sounds, to_read=True)
    if snurr >= HUGE_SNURR:
        yield _huge_snurr(shown, snurr)


def _huge_snurr(view: CrazyView, snurr: int) -> Clip:
    from engine.crazy.solver.snurr_odds import chance_of_snurr

    assert isinstance(view.state.rules, CrazyRules)
    odds = round(1 / chance_of_snurr(view.state.rules, snurr))
    note = tr("A good player gets that much about once in {count} games.", count=in_groups(odds))
    clip = celebrating(view, tr("A huge Snurr: {snurr}!", snurr=snurr), note, odds)
    return replace(clip, effect=CrazyEffect.SPUN)
