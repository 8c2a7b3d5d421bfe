"""The moves for changes in mid-lesson: a pupil comes or goes, or the class changes level."""

from collections import Counter
from collections.abc import Mapping

from engine import referee
from engine.classroom.plan import LessonPlan
from engine.moves import Join, JoinTeam, Leave, Move, OrderMembers, SendHome, SetLevel
from engine.players import Level, Pupil
from engine.seating import is_in_mid_turn
from engine.state import State


def team_seats(state: State) -> list[int]:
    """The seats of the teams that are still playing."""
    return [seat for seat in state.playing if state.seats[seat].player.members]


def missing(state: State, pupils: Mapping[str, str]) -> dict[str, str]:
    """Those of `pupils` who could join: they have no column, and are not with a team."""
    there = {seat.player.id for seat in state.seats}
    for seat in team_seats(state):
        team = state.seats[seat]
        there.update(team.player.members[member].id for member in team.present)
    return {id_: name for id_, name in pupils.items() if id_ not in there}


def team_for(state: State, plan: LessonPlan, pupil: Pupil) -> int | None:
    """The seat of the smallest team; among several, the pupil's own. None if no teams play."""
    own = plan.teams.team_of(pupil.id or "")
    return min(
        team_seats(state),
        key=lambda seat: (len(state.seats[seat].present), state.look(seat) != own),
        default=None,
    )


def arrival(state: State, plan: LessonPlan, pupil: Pupil, team: int | None = None) -> list[Move]:
    """The moves that seat a latecomer, at their own level: in a team if teams are playing."""
    if team is None:
        team = team_for(state, plan, pupil)
    join = Join(pupil.name, pupil.id) if team is None else JoinTeam(team, pupil.name, pupil.id)
    joined = referee.apply(state, join)
    if team is None:
        seat, member = len(state.seats), None
    else:
        seat, member = team, len(state.seats[team].player.members)

    moves: list[Move] = [join]
    if state.rules.asks_sums:
        level = plan.own_levels.get(pupil.id or "") or _shared_level(state) or plan.level
        if level is not joined.seats[seat].player.level:
            moves.append(SetLevel(seat, level, member))
    if team is not None:
        moves += _fair_order(joined, team)
    return moves


def departure(state: State, seat: int, member: int) -> Move:
    """The move that sends a member home. With its last member, the team goes too."""
    return SendHome(seat, member) if len(state.seats[seat].present) > 1 else Leave(seat)


def class_level(state: State, plan: LessonPlan, level: Level) -> list[Move]:
    """The moves that set the level of all but those whom the teacher has given one of their own."""
    moves: list[Move] = []
    for number in state.people:
        seat = state.seats[number]
        if seat.player.id not in plan.own_levels:
            moves.append(SetLevel(number, level))
        kept = (each for each in seat.present if seat.player.members[each].id in plan.own_levels)
        moves += (SetLevel(number, seat.level_of(each), each) for each in kept)
    return moves


def _shared_level(state: State) -> Level | None:
    """The level that all the columns have, which may have been changed since the game began."""
    levels = {seat.player.level for seat in state.seats}
    return levels.pop() if len(levels) == 1 else None


def _fair_order(state: State, seat: int) -> list[Move]:
    """The move, if one is needed, that lets a team's members with the fewest turns go first."""
    team = state.seats[seat]
    turns = Counter(team.played)
    order = team.in_turn_from(team.on_duty)
    begun = 1 if is_in_mid_turn(state, seat) else 0
    fair = order[:begun] + sorted(order[begun:], key=lambda member: turns[member])
    return [] if fair == order else [OrderMembers(seat, (*fair, *sorted(team.at_home)))]
