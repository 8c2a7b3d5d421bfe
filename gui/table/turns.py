"""Helpers from which a game composes its view of a turn. They use no widgets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine import referee
from engine.moves import Move, Score, Throw
from engine.sheet import names
from engine.state import State
from gui.kit.i18n import genitive, number, tr
from gui.table.draft import Draft
from gui.table.landing import Landing
from gui.table.view import Action, Die, Intent, Role, V
from gui.words.sums import points

D = TypeVar("D", bound=Draft)


@dataclass(frozen=True)
class Moment(Generic[D]):
    """All that a view is made from."""

    state: State
    draft: D
    seed: int
    acts_stunts: bool = True
    """False in a calm game, and in a replay."""
    no_fibbing: bool = False
    """Whoever is blindfolded is told the truth about the dice."""
    pointing: bool = False
    """The last press was by mouse or finger."""
    ask_below_zero: bool = False
    first_turn_ever: bool = False
    """The player has not played this game before."""

    def throw(self, places: Sequence[int] | None = None) -> tuple[Move, ...]:
        """The intent that throws these dice, or all that may be thrown."""
        return (referee.dealt_throw(self.state, self.seed, places),)


def whose_turn(kind: type[V], state: State) -> V:
    """A view with what every turn shows: the player, the round, and where the dice landed."""
    name = names(state)[state.seat]
    member = state.member if state.turn else None
    progress = tr("Round {round} of {rounds}", round=state.round + 1, rounds=state.rounds)
    return kind(
        state,
        headline=f"{name} · {member.name}" if member else tr("{whose} turn", whose=genitive(name)),
        look=state.look(state.seat),
        progress=progress if state.turn else "",
        by_computer=bool(state.player.computer),
        landing=Landing.latest(state, kind.BED),
    )


def write_action(score: int, moves: tuple[Move, ...] = (Score(),)) -> Action:
    return Action(Role.WRITE, tr("Write {points}", points=number(score)), moves, primary=True)


def times_thrown(throws: Sequence[Throw], place: int) -> int:
    return sum(bool(throw.faces[place]) for throw in throws)


def die_name(place: int, face: int) -> str:
    if face:
        return tr("Die {place}: {face}", place=place + 1, face=face)
    return tr("Die {place}", place=place + 1)


def die_keys(dice: Sequence[Die]) -> dict[str, Intent]:
    """The digit keys, each doing what a click on its die does."""
    return {str(place + 1): die.press for place, die in enumerate(dice) if die.press is not None}


def spoken_faces(faces: Sequence[int]) -> str:
    return ", ".join(map(str, faces)) + "."


def sentence(text: str) -> str:
    """`text` with a full stop, unless it already ends a sentence."""
    return text if text[-1] in ".!?" else text + "."


def scored_line(before: State) -> str:
    """What is said when the turn in `before` is written down."""
    assert before.turn
    name = names(before)[before.seat]
    return tr("{name} gets {points}.", name=name, points=points(before.turn.points, before.rules))
