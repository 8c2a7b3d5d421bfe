"""What is kept of a class's lesson until next week, as JSON. Absence never is.

Pupils come and go, and a backup may hold anything: a value that will not do takes its default.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from engine.classroom.plan import LEVELS, LessonPlan, Mode
from engine.classroom.teams import TEAM_COUNTS, Teams
from engine.games import GAMES

T = TypeVar("T")
_SWITCHES = ("pupils_do_sums", "own_totals", "hide_ranking", "real_dice", "projector")


def choices_of(plan: LessonPlan) -> dict[str, Any]:
    """A pupil's id stands only as a key of "pupils", from where deleting the pupil takes it."""

    def given(**values: object) -> dict[str, object]:
        return {key: value for key, value in values.items() if value is not None}

    levels = plan.own_levels
    return given(
        way=plan.chosen_way,
        game=plan.game,
        rules={game: dict(chosen) for game, chosen in plan.house_rules.items()},
        level=plan.level,
        teams=[given(level=levels.get(team)) for team in range(len(plan.teams.members))],
        pupils={
            pupil: own
            for pupil in plan.pupils
            if (own := given(team=plan.teams.team_of(pupil), level=levels.get(pupil)))
        },
        **{switch: getattr(plan, switch) for switch in _SWITCHES},
    )


def recalled(class_id: str, pupils: dict[str, str], choices: Mapping[str, Any]) -> LessonPlan:
    plan = LessonPlan(class_id, pupils, chosen_way=_one_of(Mode, choices, "way"))
    plan.game = _one_of(GAMES, choices, "game") or plan.game
    plan.level = _one_of(LEVELS, choices, "level") or plan.level
    for switch in _SWITCHES:
        if isinstance(choices.get(switch), bool):
            setattr(plan, switch, choices[switch])
    for game, rules in GAMES.items():
        chosen = _part(_part(choices, "rules"), game)
        for key, values in rules.choices().items():
            if (value := _one_of(values, chosen, key)) is not None:
                plan.house_rules.setdefault(game, {})[key] = value

    teams = choices.get("teams")
    teams = teams if isinstance(teams, list) and len(teams) in TEAM_COUNTS else []
    numbers = range(len(teams))
    own: dict[str | int, object] = {each: _part(_part(choices, "pupils"), each) for each in pupils}
    own |= dict(enumerate(teams))
    plan.own_levels = {who: level for who in own if (level := _one_of(LEVELS, own[who], "level"))}
    team_of = {pupil: _one_of(numbers, own[pupil], "team") for pupil in pupils}
    if any(team is not None for team in team_of.values()):  # Or else it is a new set of pupils.
        plan.teams = Teams(
            tuple(tuple(each for each in pupils if team_of[each] == team) for team in numbers)
        )
    plan.set_pupils(pupils)
    return plan


def _part(data: object, key: str) -> object:
    return data.get(key) if isinstance(data, Mapping) else None


def _one_of(allowed: Iterable[T], data: object, key: str) -> T | None:
    found = _part(data, key)
    return next((each for each in allowed if each == found and found is not True), None)
