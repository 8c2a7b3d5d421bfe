"""Who is at the table, and who plays next."""

from dataclasses import replace

from engine.errors import Illegal, IllegalMove
from engine.moves import (
    Finish,
    Join,
    JoinTeam,
    Leave,
    Order,
    OrderMembers,
    Rename,
    SendHome,
    SetLevel,
    Skip,
    TableMove,
    TeamMove,
)
from engine.players import MOST_PLAYERS, Level, Player, Pupil
from engine.questions import Question, Topic
from engine.state import Seat, State


def with_seat(state: State, number: int, seat: Seat) -> State:
    """The state with one seat replaced."""
    seats = list(state.seats)
    seats[number] = seat
    return replace(state, seats=tuple(seats))


def ask(state: State, question: Question) -> State:
    """Give the current player a sum, which must be answered before play goes on."""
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
    """Start a round for those who have had the fewest turns.

    That is also how a latecomer catches up.
    """
    playing = state.playing
    round_ = min(len(state.seats[seat].turns) for seat in playing)
    if round_ >= state.rounds:
        return _ask_for_totals(state)
    waiting = tuple(seat for seat in playing if len(state.seats[seat].turns) == round_)
    return replace(state, waiting=waiting, turn=state.rules.new_turn(round_))


def _ask_for_totals(state: State) -> State:
    """After the last round, ask the next player who is to add up their own column."""
    waiting = tuple(seat for seat in state.playing if _owes_total(state, state.seats[seat]))
    state = replace(state, waiting=waiting, turn=None)
    if state.finished or state.question:
        return state
    terms = state.rules.terms(state.column(state.seat))
    return ask(state, Question(Topic.TOTAL, state.round, tuple(terms)))


def _owes_total(state: State, seat: Seat) -> bool:
    if not state.own_totals or seat.player.computer:
        return False
    if not seat.questions:
        return True
    latest = seat.questions[-1]
    return latest.topic is not Topic.TOTAL or latest.open


def change_table(state: State, move: TableMove) -> State:
    """Apply a move that changes who plays, in which order or at which level."""
    if isinstance(move, Rename):
        seat = _seat(state, move.seat)
        player = replace(seat.player, name=move.name, id=move.id or seat.player.id)
        return with_seat(state, move.seat, replace(seat, player=player))
    if isinstance(move, TeamMove):
        return with_seat(state, move.seat, _change_team(state, move))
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
        case SetLevel(number, level, member):
            seat = _seat(state, number)
            if not state.has_levels:
                raise IllegalMove(Illegal.OTHER_GAME)
            return with_seat(state, number, replace(seat, player=_with_level(seat, level, member)))
        case Finish():
            return _finish(state)


def _seat(state: State, number: int) -> Seat:
    if number not in range(len(state.seats)):
        raise IllegalMove(Illegal.NO_SUCH_PLAYER, number=number + 1)
    return state.seats[number]


def _with_level(seat: Seat, level: Level, member: int | None) -> Player:
    """The seat's player with a new level: for one member of a team, or else for all."""
    player = seat.player
    if member is None:
        everyone = tuple(replace(each, level=None) for each in player.members)
        return replace(player, level=level, members=everyone)
    if member not in seat.present:
        raise IllegalMove(Illegal.NO_SUCH_MEMBER)
    members = list(player.members)
    members[member] = replace(members[member], level=level)
    return replace(player, members=tuple(members))


def _change_team(state: State, move: TeamMove) -> Seat:
    seat = _seat(state, move.seat)
    if not seat.player.members:
        raise IllegalMove(Illegal.NOT_A_TEAM)
    if seat.left:
        raise IllegalMove(Illegal.ALREADY_LEFT)
    match move:
        case JoinTeam():
            return _add_member(seat, Pupil(move.name, move.id))
        case OrderMembers():
            return _order_members(seat, move.members, is_in_mid_turn(state, move.seat))
        case SendHome():
            return _send_home(seat, move.member)
        case Skip():
            return _skip(seat)


def is_in_mid_turn(state: State, number: int) -> bool:
    """Whether that seat has begun a turn that is not yet over."""
    if state.finished or state.seat != number:
        return False
    return state.turn is None or state.turn.begun


def _add_member(seat: Seat, pupil: Pupil) -> Seat:
    if len(seat.player.members) >= MOST_PLAYERS:
        raise IllegalMove(Illegal.TABLE_FULL, most=MOST_PLAYERS)
    return replace(seat, player=replace(seat.player, members=(*seat.player.members, pupil)))


def _order_members(seat: Seat, order: tuple[int, ...], in_mid_turn: bool) -> Seat:
    if sorted(order) != list(range(len(seat.player.members))):
        raise IllegalMove(Illegal.BAD_ORDER)
    first = next(member for member in order if member not in seat.at_home)
    return replace(seat, member_order=order, on_duty=seat.on_duty if in_mid_turn else first)


def _send_home(seat: Seat, member: int) -> Seat:
    if member not in seat.present:
        raise IllegalMove(Illegal.NO_SUCH_MEMBER)
    if member == seat.on_duty:
        seat = _skip(seat)
    return replace(seat, at_home=seat.at_home | {member})


def _skip(seat: Seat) -> Seat:
    """Hand the turn to the team's next member, and with it a sum that nobody has tried."""
    if len(seat.present) == 1:
        raise IllegalMove(Illegal.LAST_MEMBER)
    member, asked = seat.after(seat.on_duty), seat.asked
    if seat.questions and seat.questions[-1].open and not seat.questions[-1].tries:
        asked = (*asked[:-1], member)
    return replace(seat, on_duty=member, asked=asked)


def _line_up_again(state: State) -> State:
    """Work out who is next after a change at the table. A turn that has begun is played out."""
    fresh = line_up(state)
    if state.turn is None or not state.turn.begun or state.seats[state.seat].left:
        return fresh
    others = tuple(seat for seat in fresh.waiting if seat != state.seat)
    return replace(state, waiting=(state.seat, *others))


def _join(state: State, move: Join) -> State:
    """Seat a latecomer last, with a free animal, and the others' level if they share one."""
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
    """Make this round the last. Those who are behind still catch up."""
    furthest = max(len(state.seats[seat].turns) for seat in state.playing)
    rounds = max(furthest, state.round + 1)
    if rounds >= state.rounds:
        raise IllegalMove(Illegal.ALREADY_LAST_ROUND)
    return replace(state, rounds=rounds)
