"""What the views of both games share."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine import referee
from engine.moves import Move, Score, Throw
from engine.state import State
from gui.kit.badges import look_of
from gui.kit.i18n import genitive, number, tr
from gui.table.draft import Draft
from gui.table.view import Action, Die, Intent, Role, View
from gui.words.crazy import points
from gui.words.players import names


@dataclass(frozen=True)
class Moment:
    """All that a view is made from."""

    state: State
    draft: Draft
    seed: int
    staged: bool = True
    truth_only: bool = False
    hide_ranking: bool = False
    personal_bests: tuple[int, ...] = ()

    def throw(self, places: Sequence[int] | None = None) -> tuple[Move, ...]:
        return (referee.dealt_throw(self.state, self.seed, places),)


def whose_turn(state: State) -> View:
    name = names(state)[state.seat]
    member = state.player.member(state.round) if state.turn else None
    progress = tr("Round {round} of {rounds}", round=state.round + 1, rounds=state.rounds)
    return View(
        state,
        headline=f"{name} · {member.name}" if member else tr("{whose} turn", whose=genitive(name)),
        look=look_of(state.player, state.seat),
        progress=progress if state.turn else "",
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
    return {str(place + 1): die.press for place, die in enumerate(dice) if die.press is not None}


def spoken_faces(faces: Sequence[int]) -> str:
    return ", ".join(map(str, faces)) + "."


def scored_line(before: State) -> str:
    """What is said when the turn in `before` is written down."""
    assert before.turn
    name = names(before)[before.seat]
    return tr("{name} gets {points}.", name=name, points=points(before.turn.points))
