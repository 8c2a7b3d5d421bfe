"""Stages Crazy's stunts. A scene is a list of steps, each a function that changes the view."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from engine.crazy.rows import Stunt
from engine.crazy.troll import troll_report
from engine.crazy.turn import CrazyTurn
from engine.dice import NO_FACE, PLACES
from engine.sheet import names
from gui.games.crazy.view import CrazyMoment, CrazyView, Gauge
from gui.kit.cast import Mood
from gui.kit.i18n import tr, trn
from gui.table.flight import TUMBLE, Flight
from gui.table.turns import die_name, spoken_faces
from gui.table.view import Action, Die, Role, Spot
from gui.words.sums import equation

SceneStep = Callable[[CrazyView, CrazyMoment, CrazyTurn], CrazyView]
COUNT_FROM = 3
COUNT_MS = 650
NEIGHBOUR_MS = 1100
CHANTED = Flight(1400, pound_times=(420, 840, 1260), sound="whomp")
OVER_THE_SHOULDER = Flight(520, zoom=2)


@dataclass(frozen=True)
class Scene:
    """How one stunt is played at the table."""

    unless_calm: tuple[SceneStep, ...] = ()
    """Steps that a calm game leaves out."""
    always: tuple[SceneStep, ...] = ()
    """Steps that the row needs even in a calm game."""
    flight: Flight = TUMBLE
    sound: str = ""
    """Heard as the scene opens."""
    in_the_dark: bool = False
    """The first throw is hidden until its dice have been laid up."""
    reveal: bool = False
    """The score is followed by a look at what the dice really were."""

    def stage(self, view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
        """Apply the scene's steps to `view`."""
        if moment.acts_stunts:
            view = replace(view, stunt=turn.row.stunt)
        for step in self.always + (self.unless_calm if moment.acts_stunts else ()):
            view = step(view, moment, turn)
        return view


def person_throws(moment: CrazyMoment) -> bool:
    """Whether a person is throwing the program's dice, so that there is somebody to wait for."""
    return not moment.state.real_dice and not moment.state.player.computer


def _with_action(view: CrazyView, role: Role, **changes: Any) -> CrazyView:
    """Change the button that has this role."""
    actions = tuple(
        replace(action, **changes) if action.role is role else action for action in view.actions
    )
    return replace(view, actions=actions)


def countdown(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let the button that throws start a count, after which the dice throw themselves."""
    step, draft = view.action(Role.STEP), moment.draft
    if not (step and step.intent and person_throws(moment)):
        return view
    if not draft.countdown:
        counting = replace(draft, countdown=COUNT_FROM)
        return _with_action(replace(view, flick=step.intent), Role.STEP, intent=counting)
    following = replace(draft, countdown=draft.countdown - 1)
    return replace(
        view.untouchable(),
        countdown=draft.countdown,
        equation="",
        verdict=view.prompt,
        actions=(replace(step, label=tr("Throw now"), primary=True),),
        timed_step=(COUNT_MS, following if following.countdown else step.intent),
    )


def _wait_for_confirmation(
    view: CrazyView, moment: CrazyMoment, turn: CrazyTurn, request: str, done: str
) -> CrazyView:
    """Hold the first throw back until the player has pressed `done`."""
    if turn.thrown or moment.draft.confirmed or not person_throws(moment):
        return view
    confirm = Action(Role.STEP, done, replace(moment.draft, confirmed=True), primary=True)
    return replace(view, verdict=request, actions=(confirm,))


def yodel(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Wait for the player to yodel before the first throw."""
    return _wait_for_confirmation(
        view, moment, turn, tr("Yodel-ay-hee-hoo!"), tr("I have yodelled")
    )


def warn_of_fives(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Flag the face that spoils the row, and count the compulsory rerolls off."""
    face = turn.row.target
    view = replace(view, danger=tuple(place for place in PLACES if view.dice[place].face == face))
    if not turn.throws:
        return view
    if turn.throws_left and not turn.spoiled:  # Nothing is won or lost yet.
        advice = (
            tr("Throw the fives again!")
            if view.danger
            else tr("No fives yet, but you must reroll!")
        )
        advice = "" if moment.state.player.computer else advice
        spoken = f"{spoken_faces(turn.dice)} {advice}"
        view = replace(view, verdict=advice, spoken=spoken, preview=None)
    done = len(turn.throws) - 1
    owed = done + turn.throws_owed
    return replace(view, equation=tr("{done} of {owed} rerolls done", done=done, owed=owed))


def show_gauge(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Show the sum against the limit, or against the bid."""
    if turn.needs_bid:
        return view
    target, good = turn.bid or turn.row.target, turn.row.good_sums(turn.bid)
    value = None if view.preview is None else sum(die.face for die in view.dice)
    if turn.bid and value == turn.bid:
        view = replace(view, mood=Mood.CHEERS, triumph=tr("Bullseye! Exactly {bid}!", bid=value))
    return replace(view, gauge=Gauge(target, good, value))


def turn_over_at_the_end(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Turn Chomp's dice over once the player has finished throwing, and not before."""
    if not turn.thrown:
        return view
    if not turn.throws_left:
        return replace(view, turned_over=True, prompt="")
    if not moment.acts_stunts:
        return view
    return replace(
        _with_action(view, Role.WRITE, label=tr("Turn them over")),
        prompt=tr("What is underneath?"),
        equation="",
        verdict=tr("Top and bottom always add up to 7."),
        spoken=spoken_faces(turn.dice),
        preview=None,
    )


def lay_up_in_the_dark(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Hide the thrown dice until the last one has been laid up."""
    left = moment.draft.in_the_dark
    if not left:
        return view
    laid = len(PLACES) - left
    dice = tuple(Die(Spot.TABLE if place < laid else Spot.HAND, throws=1) for place in PLACES)
    lay = replace(moment.draft, in_the_dark=left - 1)
    note = trn("{n} die left", "{n} dice left", left)
    return replace(
        view.untouchable(),
        dark=True,
        shelf=False,
        dice=dice,
        equation="",
        verdict=tr("No peeking! One die at a time."),
        spoken=tr("No peeking! One die at a time."),
        preview=None,
        actions=(Action(Role.STEP, tr("Lay up a die"), lay, note, primary=True, raised=True),),
    )


def neighbour_throws(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let the neighbour throw: a person by pressing, a computer or Omkast unasked."""
    state = moment.state
    seat_names = names(state)
    thrower = "Omkast" if state.neighbour is None else seat_names[state.neighbour]
    prompt = tr("{thrower} throws for {player}!", thrower=thrower, player=seat_names[state.seat])
    person = state.neighbour is not None and not state.seats[state.neighbour].player.computer
    if state.typed_in and not person:  # The program cannot throw real dice.
        prompt = tr("Ask somebody to throw for you!")
    if turn.throws_left:
        view = replace(view, prompt=prompt)
    if view.sums is not None:
        view = replace(view, equation=equation(turn.dice))
    step = view.action(Role.STEP)
    if not (step and step.intent and turn.throws_left):
        return view
    view = replace(
        view, by_computer=False, timed_step=None if person else (NEIGHBOUR_MS, step.intent)
    )
    labels = tr("First throw"), tr("Second throw"), tr("Last throw")
    return _with_action(view, Role.STEP, label=labels[len(turn.throws)], note="")


def keep_faces_unspoken(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Keep the faces out of all that a blindfolded player can hear, in a calm game too."""
    if not turn.throws or moment.state.player.computer:
        return view
    dice = tuple(replace(die, name=die_name(n, NO_FACE)) for n, die in enumerate(view.dice))
    view = _with_action(view, Role.WRITE, label=tr("Blindfold off!"))
    landed = tr("The dice have landed.")
    return replace(view, dice=dice, spoken=landed, for_eyes_only=True)


def blindfold(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let the others report the dice, or a troll if the player is the only person there."""
    state = moment.state
    if not person_throws(moment):
        return view
    alone = sum(not state.seats[seat].player.computer for seat in state.playing) == 1
    if not turn.thrown:
        if alone:
            return replace(view, troll=True, verdict=tr("The troll will look for you."))
        request = tr("Shut your eyes, {name}!", name=names(state)[state.seat])
        return _wait_for_confirmation(view, moment, turn, request, tr("My eyes are shut"))
    if not alone:
        prompt = tr("Others: tell the truth!") if moment.no_fibbing else tr("Others: truth or fib?")
        rule = tr("Keep the dice that {name} calls for.", name=names(state)[state.seat])
        return replace(view, prompt=prompt, rule=rule, preview=None)
    claims = turn.dice if moment.no_fibbing else troll_report(turn, moment.seed, state.seat)
    says = tr("So says the troll.") if moment.no_fibbing else tr("So says the troll. Is it true?")
    return replace(
        view,
        dice=tuple(
            replace(die, face=NO_FACE, name=die_name(place, claim))
            for place, (die, claim) in enumerate(zip(view.dice, claims, strict=True))
        ),
        prompt="",
        troll=True,
        claims=claims,
        equation="",
        verdict=says,
        for_eyes_only=False,
        preview=None,
    )


_SCENES = {
    Stunt.NOSE: Scene((countdown,), sound="honk"),
    Stunt.CHANT: Scene(flight=CHANTED),
    Stunt.CHIN: Scene((countdown,), sound="honk"),
    Stunt.DODGE: Scene(always=(warn_of_fives,)),
    Stunt.OWL: Scene((show_gauge,), sound="hoot"),
    Stunt.YODEL: Scene((show_gauge, yodel), sound="yodel"),
    Stunt.FLIP: Scene(always=(turn_over_at_the_end,)),
    Stunt.TARGET: Scene((show_gauge,)),
    Stunt.DARK: Scene((lay_up_in_the_dark,), in_the_dark=True),
    Stunt.SHOULDER: Scene((countdown,), flight=OVER_THE_SHOULDER),
    Stunt.NEIGHBOUR: Scene(always=(neighbour_throws,)),
    Stunt.BLINDFOLD: Scene((blindfold,), always=(keep_faces_unspoken,), reveal=True),
}


def scene_for(stunt: Stunt) -> Scene:
    """The scene of a stunt. A stunt with none is thrown in the usual way."""
    return _SCENES.get(stunt, Scene())
