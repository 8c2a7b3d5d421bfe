"""Who is at the table, and who plays next."""

from dataclasses import replace

from engine.errors import Illegal, IllegalMove
from engine.moves import (
    Finish,
    Join,
    JoinTeam,
    Leave,
    Order,
    Rename,
    SendHome,
    SetLevel,
    TableMove,
    TeamMove,
)
from engine.players import MOST_PLAYERS, Level, Player, Pupil
from engine.questions import Question, Topic
from engine.state import Seat, State


def with_seat(state: State, number: int, seat: Seat) -> State:
    seats = list(state.seats)
    seats[number] = seat
    return replace(state, seats=tuple(seats))


def ask(state: State, question: Question) -> State:
    """The current player owes an answer."""
    seat = state.seats[state.seat]
    seat = replace(seat, questions=(*seat.questions, question), asked=(*seat.asked, seat.on_duty))
    return with_seat(state, state.seat, seat)


def pass_the_dice(state: State) -> State:
    """Start the next turn, the current one being over."""
    waiting = state.waiting[1:]
    if not waiting or state.turn is None:
        return line_up(state)
    round_ = len(state.seats[waiting[0]].turns)
    return replace(state, waiting=waiting, turn=state.rules.new_turn(round_))


def line_up(state: State) -> State:
    """Those with the fewest turns play next, in order. That is also how a latecomer catches up."""
    playing = state.playing
    round_ = min(len(state.seats[seat].turns) for seat in playing)
    if round_ >= state.rounds:
        return _ask_for_totals(state)
    waiting = tuple(seat for seat in playing if len(state.seats[seat].turns) == round_)
    return replace(state, waiting=waiting, turn=state.rules.new_turn(round_))


def _ask_for_totals(state: State) -> State:
    waiting = tuple(seat for seat in state.playing if _owes_total(state, state.seats[seat]))
    state = replace(state, waiting=waiting, turn=None)
    if state.finished or state.question:
        return state
    terms = state.rules.terms(state.column(state.seat))
    return ask(state, Question(Topic.TOTAL, state.round, tuple(terms)))


def _owes_total(state: State, seat: Seat) -> bool:
    if not state.own_totals or seat.player.computer:
        return False
    return not any(each.topic is Topic.TOTAL and not each.open for each in seat.questions[-1:])


def change_table(state: State, move: TableMove) -> State:
    if isinstance(move, Rename):
        seat = _seat(state, move.seat)
        player = replace(seat.player, name=move.name, id=move.id or seat.player.id)
        return with_seat(state, move.seat, replace(seat, player=player))
    if isinstance(move, TeamMove):
        return with_seat(state, move.seat, _change_team(_seat(state, move.seat), move))
    if isinstance(move, Leave):
        return _leave(state, move.seat)
    if state.turn is None:
        raise IllegalMove(Illegal.ROUNDS_OVER)
    match move:
        case Join():
            return _join(state, move)
        case Order(seats):
            if sorted(seats) != sorted(state.order):
                raise IllegalMove(Illegal.BAD_ORDER)
            return _line_up_again(replace(state, order=seats))
        case SetLevel(number, level):
            seat = _seat(state, number)
            if not state.has_levels:
                raise IllegalMove(Illegal.OTHER_GAME)
            return with_seat(state, number, replace(seat, player=replace(seat.player, level=level)))
        case Finish():
            return _finish(state)


def _seat(state: State, number: int) -> Seat:
    if number not in range(len(state.seats)):
        raise IllegalMove(Illegal.NO_SUCH_PLAYER, number=number + 1)
    return state.seats[number]


def _change_team(seat: Seat, move: TeamMove) -> Seat:
    members = seat.player.members
    if not members:
        raise IllegalMove(Illegal.NOT_A_TEAM)
    if seat.left:
        raise IllegalMove(Illegal.ALREADY_LEFT)
    if isinstance(move, JoinTeam):
        if len(members) >= MOST_PLAYERS:
            raise IllegalMove(Illegal.TABLE_FULL, most=MOST_PLAYERS)
        members = (*members, Pupil(move.name, move.id))
        return replace(seat, player=replace(seat.player, members=members))
    if isinstance(move, SendHome) and move.member not in seat.present:
        raise IllegalMove(Illegal.NO_SUCH_MEMBER)
    if len(seat.present) == 1:
        raise IllegalMove(Illegal.LAST_MEMBER)
    if isinstance(move, SendHome):
        seat = replace(seat, at_home=seat.at_home | {move.member})
        if move.member != seat.on_duty:
            return seat
    member = seat.after(seat.on_duty)
    untried = seat.questions and seat.questions[-1].open and not seat.questions[-1].tries
    return replace(
        seat, on_duty=member, asked=(*seat.asked[:-1], member) if untried else seat.asked
    )


def _line_up_again(state: State) -> State:
    """After a change at the table. A turn that has begun is played out first."""
    fresh = line_up(state)
    if state.turn is None or not state.turn.begun or state.seats[state.seat].left:
        return fresh
    others = tuple(seat for seat in fresh.waiting if seat != state.seat)
    return replace(state, waiting=(state.seat, *others))


def _join(state: State, move: Join) -> State:
    if state.everyone:
        raise IllegalMove(Illegal.OTHER_GAME)
    if len(state.seats) >= MOST_PLAYERS:
        raise IllegalMove(Illegal.TABLE_FULL, most=MOST_PLAYERS)
    players = [seat.player for seat in state.seats]
    looks = set(map(state.look, state.order))
    levels = {each.level for each in players if not each.computer}
    newcomer = Player(
        move.name,
        move.id,
        look=min(set(range(len(players) + 1)) - looks),
        level=levels.pop() if len(levels) == 1 else Level.SHOW,
    )
    order = (*state.order, len(state.seats))
    return _line_up_again(replace(state, seats=(*state.seats, Seat(newcomer)), order=order))


def _leave(state: State, number: int) -> State:
    seat = _seat(state, number)
    if seat.left:
        raise IllegalMove(Illegal.ALREADY_LEFT)
    if len(state.playing) == 1:
        raise IllegalMove(Illegal.LAST_PLAYER)
    return _line_up_again(with_seat(state, number, replace(seat, left=True)))


def _finish(state: State) -> State:
    furthest = max(len(state.seats[seat].turns) for seat in state.playing)
    rounds = max(furthest, state.round + 1)
    if rounds >= state.rounds:
        raise IllegalMove(Illegal.ALREADY_LAST_ROUND)
    return replace(state, rounds=rounds)
