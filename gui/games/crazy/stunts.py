"""Crazy's stunts, as the beats that scenes are made of. Each takes a view and adds to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.crazy.troll import troll_report
from engine.crazy.turn import CrazyTurn
from engine.dice import NO_FACE, PLACES
from engine.sheet import names
from gui.games.crazy.view import CrazyMoment, CrazyView, Gauge
from gui.kit.cast import Mood
from gui.kit.i18n import tr
from gui.table.turns import die_name, spoken_faces
from gui.table.view import Action, Die, Role, Spot
from gui.words.sums import equation

Beat = Callable[[CrazyView, CrazyMoment, CrazyTurn], CrazyView]
COUNT_FROM = 3
COUNT_MS = 650
NEIGHBOUR_MS = 1100


def acted_out(moment: CrazyMoment) -> bool:
    """A person is throwing the program's dice, so there is somebody to wait for."""
    return not moment.state.real_dice and not moment.state.player.computer


def _with_step(view: CrazyView, **changes: Any) -> CrazyView:
    actions = tuple(
        replace(action, **changes) if action.role is Role.STEP else action
        for action in view.actions
    )
    return replace(view, actions=actions)


def countdown(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Throw starts a count, and then the dice throw themselves."""
    step, draft = view.action(Role.STEP), moment.draft
    if not (step and step.intent and acted_out(moment)):
        return view
    if not draft.countdown:
        return _with_step(view, intent=replace(draft, countdown=COUNT_FROM))
    following = replace(draft, countdown=draft.countdown - 1)
    return replace(
        view.untouchable(),
        countdown=draft.countdown,
        equation="",
        verdict=view.prompt,
        actions=(replace(step, label=tr("Throw now"), primary=True),),
        later=(COUNT_MS, following if following.countdown else step.intent),
    )


def _confirmed(
    view: CrazyView, moment: CrazyMoment, turn: CrazyTurn, plea: str, done: str
) -> CrazyView:
    if turn.thrown or moment.draft.confirmed or not acted_out(moment):
        return view
    confirm = Action(Role.STEP, done, replace(moment.draft, confirmed=True), primary=True)
    return replace(view, verdict=plea, actions=(confirm,))


def yodel(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    return _confirmed(view, moment, turn, tr("Yodel-ay-hee-hoo!"), tr("I have yodelled"))


def danger(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Flag the face that spoils the row, and count the compulsory rerolls off."""
    face = turn.row.target
    view = replace(view, danger=tuple(place for place in PLACES if view.dice[place].face == face))
    if not turn.throws:
        return view
    if turn.throws_left and not turn.spoiled and face in turn.dice:
        view = replace(view, verdict=tr("Throw every {face} again!", face=face))
    done = len(turn.throws) - 1
    owed = done + turn.throws_owed
    return replace(view, equation=tr("{done} of {owed} rerolls done", done=done, owed=owed))


def gauge(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """The sum against the limit, or against the bid."""
    if turn.needs_bid:
        return view
    target, good = turn.bid or turn.row.target, turn.row.good_sums(turn.bid)
    value = None if view.preview is None else sum(die.face for die in view.dice)
    if turn.bid and value == turn.bid:
        view = replace(view, mood=Mood.CHEERS, triumph=tr("Bullseye! Exactly {bid}!", bid=value))
    return replace(view, gauge=Gauge(target, good, value))


def turning_over(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Turn Chomp's dice over once the player has finished throwing, and not before."""
    if not turn.thrown:
        return view
    if not turn.throws_left:
        return replace(view, turned_over=True, prompt="")
    if not moment.staged:
        return view
    return replace(
        _relabelled(view, Role.WRITE, tr("Turn them over")),
        prompt=tr("What is underneath?"),
        equation="",
        verdict=tr("Top and bottom always make 7."),
        spoken=spoken_faces(turn.dice),
        preview=None,
    )


def _relabelled(view: CrazyView, role: Role, label: str) -> CrazyView:
    actions = tuple(
        replace(action, label=label) if action.role is role else action for action in view.actions
    )
    return replace(view, actions=actions)


def darkness(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """The dice are thrown, but lie unseen until the last one has been laid up."""
    left = moment.draft.in_the_dark
    if not left:
        return view
    laid = len(PLACES) - left
    dice = tuple(Die(Spot.TABLE if place < laid else Spot.HAND, throws=1) for place in PLACES)
    lay = replace(moment.draft, in_the_dark=left - 1)
    label = tr("Lay up die {number}", number=laid + 1)
    return replace(
        view.untouchable(),
        dark=True,
        shelf=False,
        dice=dice,
        equation="",
        verdict=tr("No peeking! One die at a time."),
        spoken=tr("No peeking! One die at a time."),
        preview=None,
        actions=(Action(Role.STEP, label, lay, primary=True, raised=True),),
    )


def neighbour(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Whoever is named throws: a person by pressing, a computer or Omkast unasked."""
    state = moment.state
    called = names(state)
    thrower = "Omkast" if state.neighbour is None else called[state.neighbour]
    prompt = tr("{thrower} throws for {player}!", thrower=thrower, player=called[state.seat])
    view = replace(view, prompt=prompt)
    if view.sums is not None:
        view = replace(view, equation=equation(turn.dice))
    step = view.action(Role.STEP)
    if not (step and step.intent and turn.throws_left):
        return view
    person = state.neighbour is not None and not state.seats[state.neighbour].player.computer
    view = replace(view, by_computer=False, later=None if person else (NEIGHBOUR_MS, step.intent))
    label = tr("Throw {number} of {of}", number=len(turn.throws) + 1, of=turn.row.most_throws)
    return _with_step(view, label=label, note="")


def unspoken(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Under the blindfold nothing that can be heard gives a face away, staged or not."""
    if not turn.throws or moment.state.player.computer:
        return view
    dice = tuple(replace(die, name=die_name(n, NO_FACE)) for n, die in enumerate(view.dice))
    actions = tuple(
        replace(action, label=tr("Blindfold off!")) if action.role is Role.WRITE else action
        for action in view.actions
    )
    landed = tr("The dice have landed.")
    return replace(view, dice=dice, actions=actions, spoken=landed, for_eyes_only=True)


def blindfold(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    state = moment.state
    if not acted_out(moment):
        return view
    alone = sum(not state.seats[seat].player.computer for seat in state.playing) == 1
    if not turn.thrown:
        if alone:
            return replace(view, troll=True, verdict=tr("The troll will look for you."))
        plea = tr("Shut your eyes, {name}!", name=names(state)[state.seat])
        return _confirmed(view, moment, turn, plea, tr("My eyes are shut"))
    if not alone:
        prompt = tr("Others: tell the truth!") if moment.truth_only else tr("Others: truth or fib?")
        rule = tr("Keep the dice that {name} calls for.", name=names(state)[state.seat])
        return replace(view, prompt=prompt, rule=rule, preview=None)
    claims = turn.dice if moment.truth_only else troll_report(turn, moment.seed, state.seat)
    says = tr("So says the troll.") if moment.truth_only else tr("So says the troll. Is it true?")
    return replace(
        view,
        dice=tuple(
            replace(die, face=NO_FACE, name=die_name(place, claim))
            for place, (die, claim) in enumerate(zip(view.dice, claims, strict=True))
        ),
        troll=True,
        claims=claims,
        equation="",
        verdict=says,
        for_eyes_only=False,
        preview=None,
    )
