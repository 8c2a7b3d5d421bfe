"""Stages Crazy's stunts. A scene is a list of steps, each a function that changes the view."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.crazy.rows import Stunt
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.sheet import names
from gui.games.crazy.blindfold import blindfold, keep_faces_unspoken, tell_the_troll
from gui.games.crazy.body_stunts import any_key, drum, shake_in_the_dark, show_struck_keys, yodel
from gui.games.crazy.view import CrazyMoment, CrazyView, Gauge
from gui.kit.cast import Mood
from gui.kit.i18n import tr
from gui.table.flight import TUMBLE, Flight
from gui.table.turns import spoken_faces
from gui.table.view import Role
from gui.words.sums import equation

SceneStep = Callable[[CrazyView, CrazyMoment, CrazyTurn], CrazyView]
NEIGHBOUR_MS = 1100
CHANTED = Flight(1900, pound_times=(560, 1160, 1760), sound="whomp")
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
    sings: bool = False
    """The dice sound their faces once they have landed, for a player who cannot see them."""
    no_points_sound: str = ""
    """Heard instead of its note for a die that gives no points, if anything."""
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
        view.with_action(Role.WRITE, label=tr("Turn them over")),
        prompt=tr("What is underneath?"),
        equation="",
        verdict=tr("Top and bottom always add up to 7."),
        spoken=spoken_faces(turn.dice),
        preview=None,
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
    return view.with_action(Role.STEP, label=labels[len(turn.throws)], note="")


_SCENES = {
    Stunt.NOSE: Scene(
        (show_struck_keys,),
        always=(any_key,),
        flight=Flight(sound="honk"),
        sings=True,
        no_points_sound="honk",
    ),
    Stunt.CHANT: Scene((drum,), flight=CHANTED),
    Stunt.CHIN: Scene(
        (show_struck_keys,),
        always=(any_key,),
        flight=Flight(sound="boing"),
        sings=True,
        no_points_sound="felt4",
    ),
    Stunt.DODGE: Scene(always=(warn_of_fives,)),
    Stunt.OWL: Scene((show_gauge,), sound="hoot"),
    Stunt.YODEL: Scene((show_gauge, yodel), sound="yodel"),
    Stunt.FLIP: Scene(always=(turn_over_at_the_end,)),
    Stunt.TARGET: Scene((show_gauge,)),
    Stunt.DARK: Scene((shake_in_the_dark,), always=(any_key,), in_the_dark=True),
    Stunt.SHOULDER: Scene(
        (show_struck_keys,), always=(any_key,), flight=OVER_THE_SHOULDER, sings=True
    ),
    Stunt.NEIGHBOUR: Scene(always=(neighbour_throws,)),
    Stunt.BLINDFOLD: Scene((blindfold, tell_the_troll), always=(keep_faces_unspoken,), reveal=True),
}


def scene_for(stunt: Stunt) -> Scene:
    """The scene of a stunt. A stunt with none is thrown in the usual way."""
    return _SCENES.get(stunt, Scene())
