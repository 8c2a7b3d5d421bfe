"""What a player has picked or typed but not yet played. None of it is part of the game."""

from dataclasses import dataclass, replace

from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.moves import Aside, Bid, Final, Move, TableMove, Throw
from engine.state import State


@dataclass(frozen=True)
class Draft:
    picked: tuple[int, ...] = ()
    """The places kept (Crazy) or about to be set aside (Pluss og minus)."""
    lifted: bool = False
    """The floor die has been picked up for the next throw."""
    typed: str = ""
    """A bid, real dice or an answer."""
    spoiled: bool = False
    called: bool = False
    """The stunt that comes before the throw has been confirmed."""
    countdown: int = 0
    in_the_dark: int = 0
    """How many thrown dice are still to be laid up, unseen."""

    def toggled(self, place: int, most: int = len(PLACES)) -> "Draft":
        """One pick too many lets go of the oldest."""
        if place in self.picked:
            return replace(self, picked=tuple(each for each in self.picked if each != place))
        return replace(self, picked=(*self.picked, place)[-most:])


def fresh_draft(state: State) -> Draft:
    """Nothing picked, except that dice kept through the last throw are still kept."""
    turn = state.turn
    if isinstance(turn, CrazyTurn) and turn.throws:
        return Draft(_kept(turn, turn.throws[-1]))
    return Draft()


def draft_for(state: State, move: Move) -> Draft:
    """The draft from which `move` is played: after an undo, or to show a computer's choice."""
    turn = state.turn
    match move:
        case Throw() if state.typed_in:
            return Draft(typed="".join(str(move.faces[place]) for place in move.places[:-1]))
        case Throw() if isinstance(turn, CrazyTurn) and turn.may_keep:
            return Draft(_kept(turn, move), lifted=turn.floor in move.places)
        case Aside(places):
            return Draft(places)
        case Bid(amount):
            return Draft(typed=str(amount))
        case Final(faces, spoiled):
            return Draft(typed="".join(map(str, faces)), spoiled=spoiled)
    return fresh_draft(state)


def draft_after(move: Move, draft: Draft, before: State, after: State) -> Draft:
    same_turn = before.waiting[:1] == after.waiting[:1] and before.turn == after.turn
    return draft if isinstance(move, TableMove) and same_turn else fresh_draft(after)


def _kept(turn: CrazyTurn, throw: Throw) -> tuple[int, ...]:
    return tuple(place for place in PLACES if place not in throw.places and place != turn.floor)
