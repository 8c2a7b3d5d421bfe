"""The one way from a state to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine import dice, seating
from engine.crazy.turn import CrazyTurn
from engine.errors import Illegal, IllegalMove
from engine.moves import Answer, DiceMove, Final, Move, Reveal, Score, TableMove, Throw
from engine.players import Player
from engine.pluss.questions import question_for
from engine.pluss.turn import PlussTurn
from engine.state import Rules, Seat, State, Turn


def start(
    rules: Rules, players: Sequence[Player], real_dice: bool = False, own_totals: bool = False
) -> State:
    seats = tuple(Seat(player) for player in players)
    order = tuple(range(len(seats)))
    return seating.line_up(State(rules, seats, order, rules.rounds, real_dice, own_totals))


def apply(state: State, move: Move) -> State:
    """The state after `move`. Raises IllegalMove, with the reason, if the rules forbid it."""
    if state.finished:
        raise IllegalMove(Illegal.GAME_OVER)
    if isinstance(move, TableMove):
        return seating.change_table(state, move)
    if isinstance(move, (Answer, Reveal)):
        return _answer(state, move)
    if state.turn is None or state.question:
        raise IllegalMove(Illegal.ANSWER_FIRST)
    if isinstance(move, Score):
        return _score(state, state.turn)
    return _handle_dice(state, state.turn, move)


def is_legal(state: State, move: Move) -> bool:
    try:
        apply(state, move)
    except IllegalMove:
        return False
    return True


def dealt_throw(state: State, seed: int, places: Iterable[int] | None = None) -> Throw:
    """The throw that `seed` holds in store for `places`: by default, every die that may go."""
    turn = state.turn
    if turn is None:
        raise IllegalMove(Illegal.ROUNDS_OVER)
    key = (seed, state.seat, state.round)
    faces = dice.deal(*key, len(turn.throws), turn.throwable if places is None else places)
    if isinstance(turn, CrazyTurn) and turn.drops_a_die:
        return Throw(faces, (dice.draw(len(dice.PLACES), *key, "floor"),))
    return Throw(faces)


def _handle_dice(state: State, turn: Turn, move: DiceMove) -> State:
    if isinstance(move, Final) and not state.typed_in:
        raise IllegalMove(Illegal.REAL_DICE_ONLY)
    after = turn.apply(move)
    state = replace(state, turn=after)
    if isinstance(turn, PlussTurn) and isinstance(after, PlussTurn) and after.slots != turn.slots:
        question = question_for(state.player.level, state.round, after)
        if question and not state.player.computer:
            seat = state.seats[state.seat]
            asked = replace(seat, questions=(*seat.questions, question))
            return seating.with_seat(state, state.seat, asked)
    return state


def _score(state: State, turn: Turn) -> State:
    turn.check_score()
    seat = state.seats[state.seat]
    scored = replace(seat, turns=(*seat.turns, turn))
    return seating.pass_the_dice(seating.with_seat(state, state.seat, scored))


def _answer(state: State, move: Answer | Reveal) -> State:
    if state.question is None:
        raise IllegalMove(Illegal.NO_QUESTION)
    seat = state.seats[state.seat]
    answered = replace(seat, questions=(*seat.questions[:-1], state.question.apply(move)))
    state = seating.with_seat(state, state.seat, answered)
    return state if state.turn or state.question else seating.pass_the_dice(state)
