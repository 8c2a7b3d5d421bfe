"""Turns a lesson's plan into JSON and back, to keep it until next week. Absence is never kept.

Pupils come and go, and a backup may hold anything, so a value that will not do takes its default.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from engine.classroom.plan import LEVELS, LessonPlan, Mode
from engine.classroom.teams import TEAM_COUNTS, Teams
from engine.games import GAMES

T = TypeVar("T")
_SWITCHES = (
    "pupils_do_sums",
    "own_totals",
    "hide_ranking",
    "real_dice",
    "projector",
)
_LOOKS = range(100)
LEFT_OUT = "left_out"
"""The key under which the report keeps its one choice, beside the plan's."""


def plan_to_json(plan: LessonPlan) -> dict[str, Any]:
    """The teacher's choices, as JSON.

    A pupil's id stands only as a key of "pupils", which is where deleting the pupil looks for it.
    """
    pupils = {
        pupil: _without_none(
            team=plan.teams.team_of(pupil),
            level=plan.own_levels.get(pupil),
            group=pupil in plan.group or None,
        )
        for pupil in plan.pupils
    }
    return _without_none(
        way=plan.chosen_mode,
        game=plan.game,
        look=plan.look,
        rules={game: dict(chosen) for game, chosen in plan.house_rules.items()},
        level=plan.level,
        teams=[{} for _ in plan.teams.members],
        pupils={pupil: choices for pupil, choices in pupils.items() if choices},
        **{switch: getattr(plan, switch) for switch in _SWITCHES},
    )


def left_out_of_report(choices: Mapping[str, Any]) -> set[str]:
    """The ids of the games that the teacher has left out of the report."""
    ids = choices.get(LEFT_OUT)
    return {each for each in ids if isinstance(each, str)} if isinstance(ids, list) else set()


def plan_from_json(class_id: str, pupils: dict[str, str], choices: Mapping[str, Any]) -> LessonPlan:
    """The plan that `choices` describe, for the pupils who are on the class list today."""
    plan = LessonPlan(class_id, pupils, chosen_mode=_one_of(Mode, choices, "way"))
    plan.game = _one_of(GAMES, choices, "game") or plan.game
    plan.level = _one_of(LEVELS, choices, "level") or plan.level
    plan.look = _one_of(_LOOKS, choices, "look") or 0
    stored = _lookup(choices, "pupils")
    plan.group = {pupil for pupil in pupils if _lookup(_lookup(stored, pupil), "group") is True}
    for switch in _SWITCHES:
        if isinstance(choices.get(switch), bool):
            setattr(plan, switch, choices[switch])
    for game, rules in GAMES.items():
        chosen = _lookup(_lookup(choices, "rules"), game)
        for key, values in rules.choices().items():
            if (value := _one_of(values, chosen, key)) is not None:
                plan.house_rules.setdefault(game, {})[key] = value
    _read_teams_and_levels(plan, choices)
    plan.set_pupils(pupils)
    return plan


def _read_teams_and_levels(plan: LessonPlan, choices: Mapping[str, Any]) -> None:
    teams = choices.get("teams")
    if not isinstance(teams, list) or len(teams) not in TEAM_COUNTS:
        teams = []
    members: list[list[str]] = [[] for _ in teams]
    for pupil in plan.pupils:
        stored = _lookup(_lookup(choices, "pupils"), pupil)
        level = _one_of(LEVELS, stored, "level")
        team = _one_of(range(len(teams)), stored, "team")
        if team is not None:
            members[team].append(pupil)
            # Version 2.0 stored a level for each team, which passes to its members.
            level = level or _one_of(LEVELS, teams[team], "level")
        if level:
            plan.own_levels[pupil] = level
    if any(members):  # Otherwise these are other pupils altogether, and are dealt afresh.
        plan.teams = Teams(tuple(map(tuple, members)))


def _without_none(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}


def _lookup(data: object, key: str) -> object:
    return data.get(key) if isinstance(data, Mapping) else None


def _one_of(allowed: Iterable[T], data: object, key: str) -> T | None:
    """The allowed value that is stored under `key`, if any."""
    found = _lookup(data, key)
    if isinstance(found, bool):  # To Python, true equals 1.
        return None
    return next((each for each in allowed if each == found), None)
