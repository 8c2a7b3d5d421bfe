"""Mending real dice that were typed in wrongly, however long ago."""

from dataclasses import replace

from engine import referee
from engine.crazy.turn import CrazyTurn
from engine.dice import Dice
from engine.errors import Illegal, IllegalMove
from engine.moves import Answer, Final, Move, Throw
from engine.pluss.turn import PlussTurn
from engine.record import Record
from engine.state import State, Turn


def typed_dice(state: State, seat: int, round_: int) -> Dice | None:
    """The dice that decided a scored turn, if they can be corrected."""
    turns = state.seats[seat].turns
    if not state.real_dice or state.seats[seat].player.computer or round_ >= len(turns):
        return None
    turn = turns[round_]
    if isinstance(turn, CrazyTurn):
        return turn.on_table if turn.final else None
    return tuple(turn.dice[place] for place in turn.slots)


def corrected(record: Record, seat: int, round_: int, dice: Dice, spoiled: bool = False) -> Record:
    """`record` with other dice for one turn. Refused if that makes any move illegal."""
    state = record.replay()
    if typed_dice(state, seat, round_) is None:
        raise IllegalMove(Illegal.NOT_TYPED_IN)
    turn = state.seats[seat].turns[round_]
    if isinstance(turn, PlussTurn) and len(dice) != len(turn.slots):
        raise IllegalMove(Illegal.FINAL_COUNT)
    moves, state = [], record.start()
    for before, move, _ in record.steps():
        if isinstance(move, Answer) and before.question and state.question:
            # The sum changes with the dice. A right answer stays right, and a wrong one wrong.
            move = Answer(move.value + state.question.answer - before.question.answer)
        elif (before.seat, before.round) == (seat, round_):
            move = _mended(move, before, turn, Final(dice, spoiled))
        state = referee.apply(state, move)
        moves.append(move)
    return replace(record, moves=tuple(moves))


def _mended(move: Move, before: State, turn: Turn, right: Final) -> Move:
    if isinstance(move, Final):
        return right
    if not (isinstance(move, Throw) and isinstance(turn, PlussTurn) and before.turn):
        return move
    # Each slot's die got its face from the last throw that included it.
    later = turn.throws[len(before.turn.throws) + 1 :]
    faces = list(move.faces)
    for place, face in zip(turn.slots, right.faces, strict=True):
        if faces[place] and not any(throw.faces[place] for throw in later):
            faces[place] = face
    return Throw(tuple(faces))
