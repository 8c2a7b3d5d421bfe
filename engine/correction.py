"""Corrects real dice that were typed in wrongly, however long ago."""

from dataclasses import replace

from engine import referee
from engine.errors import Illegal, IllegalMove
from engine.moves import Answer, Final
from engine.record import Record
from engine.state import State


def typed_dice(state: State, seat: int, round_: int) -> Final | None:
    """The dice that decided a scored turn, if they can be corrected."""
    turns = state.seats[seat].turns
    if not state.real_dice or state.seats[seat].player.computer or round_ >= len(turns):
        return None
    return turns[round_].typed


def corrected(record: Record, seat: int, round_: int, right: Final) -> Record:
    """Return `record` with other dice for one turn. Refused if that makes any move illegal."""
    state = record.replay()
    if typed_dice(state, seat, round_) is None:
        raise IllegalMove(Illegal.NOT_TYPED_IN)
    turn = state.seats[seat].turns[round_]
    moves, state = [], record.start()
    for before, move, _ in record.steps():
        if isinstance(move, Answer) and before.question and state.question:
            # The sum changes with the dice. A right answer stays right, and a wrong one wrong.
            move = Answer(move.value + state.question.answer - before.question.answer)
        elif before.turn and (before.seat, before.round) == (seat, round_):
            move = turn.corrected(move, len(before.turn.throws), right)
        state = referee.apply(state, move)
        moves.append(move)
    return replace(record, moves=tuple(moves))
