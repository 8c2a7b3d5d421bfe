"""Checks a move against the rules, and gives the next state. Nothing else does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine import dice, seating
from engine.errors import Illegal, IllegalMove
from engine.moves import Answer, DiceMove, Final, GameMove, Move, Reveal, Score, TableMove, Throw
from engine.players import Player
from engine.rules import Rules, Turn
from engine.state import Seat, State


def start(
    rules: Rules,
    players: Sequence[Player],
    real_dice: bool = False,
    own_totals: bool = False,
    everyone: bool = False,
) -> State:
    """The state before the first move."""
    seats = tuple(Seat(player) for player in players)
    order = tuple(range(len(seats)))
    return seating.line_up(
        State(rules, seats, order, rules.rounds, real_dice, own_totals, everyone=everyone)
    )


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
    """The throw that `seed` deals for `places`: by default, for every die that may be thrown."""
    turn = state.turn
    if turn is None:
        raise IllegalMove(Illegal.ROUNDS_OVER)
    key = (seed, state.seat, state.round)
    faces = dice.deal(*key, len(turn.throws), turn.throwable if places is None else places)
    return turn.dealt(faces, key)


def _handle_dice(state: State, turn: Turn, move: DiceMove) -> State:
    if isinstance(move, Final) and not state.typed_in:
        raise IllegalMove(Illegal.REAL_DICE_ONLY)
    if isinstance(move, GameMove) and type(move) not in state.rules.own_moves:
        raise IllegalMove(move.refusal_in_other_games)
    after = turn.apply(move)
    state = replace(state, turn=after)
    question = after.question(turn, state.player.level, state.round)
    if question and not state.player.computer:
        return seating.ask(state, question)
    return state


def _score(state: State, turn: Turn) -> State:
    turn.check_score()
    seat = state.seats[state.seat]
    scored = replace(
        seat,
        turns=(*seat.turns, turn),
        played=(*seat.played, seat.on_duty),
        on_duty=seat.after(seat.on_duty),
    )
    return seating.pass_the_dice(seating.with_seat(state, state.seat, scored))


def _answer(state: State, move: Answer | Reveal) -> State:
    if state.question is None:
        raise IllegalMove(Illegal.NO_QUESTION)
    seat = state.seats[state.seat]
    answered = replace(seat, questions=(*seat.questions[:-1], state.question.apply(move)))
    state = seating.with_seat(state, state.seat, answered)
    own_total_is_done = state.turn is None and state.question is None
    return seating.pass_the_dice(state) if own_total_is_done else state
