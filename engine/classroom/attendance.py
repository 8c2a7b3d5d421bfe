"""Pupils who come and go in mid-game, and the moves that it takes."""

from collections.abc import Mapping

from engine.classroom.plan import LessonPlan
from engine.moves import Join, JoinTeam, Leave, Move, SendHome, SetLevel
from engine.players import Pupil
from engine.state import State


def teams(state: State) -> list[int]:
    return [seat for seat in state.playing if state.seats[seat].player.members]


def missing(state: State, pupils: Mapping[str, str]) -> dict[str, str]:
    """Those of `pupils` who could join: they have no column, and are not with a team."""
    there = {seat.player.id for seat in state.seats}
    for team in (state.seats[seat] for seat in teams(state)):
        there.update(team.player.members[each].id for each in team.present)
    return {id_: name for id_, name in pupils.items() if id_ not in there}


def team_for(state: State, plan: LessonPlan, pupil: Pupil) -> int | None:
    """The seat of the pupil's own team if it is playing, or else of the smallest."""
    own = plan.teams.team_of(pupil.id or "")
    return min(
        teams(state),
        key=lambda seat: (state.look(seat) != own, len(state.seats[seat].present)),
        default=None,
    )


def arrival(state: State, plan: LessonPlan, pupil: Pupil, team: int | None = None) -> list[Move]:
    """Into a team if there are teams; or else a column, at the level that the pupil has."""
    team = team_for(state, plan, pupil) if team is None else team
    if team is not None:
        return [JoinTeam(team, pupil.name, pupil.id)]
    join, seat = Join(pupil.name, pupil.id), len(state.seats)
    if not state.rules.asks_sums:
        return [join]
    # The others' level may have been changed in mid-game.
    shared, *mixed = {each.player.level for each in state.seats}
    level = plan.own_levels.get(pupil.id or "", plan.level if mixed else shared)
    return [join, SetLevel(seat, level)] if mixed or level is not shared else [join]


def departure(state: State, seat: int, member: int) -> Move:
    """With its last member, the team goes too."""
    return SendHome(seat, member) if state.seats[seat].present[1:] else Leave(seat)
