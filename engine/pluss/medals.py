"""The medals that can be won only in Pluss og minus: each troll at each goal, and one for skill."""

from collections.abc import Sequence
from typing import Any, cast

from engine.medals import Hat, Medal, troll_medals
from engine.players import Skill
from engine.pluss.rules import PlussRules
from engine.pluss.turn import PlussTurn
from engine.state import State

LEAST_ROUNDS = 5
"""In a shorter game, the best dice in every round would be mostly luck."""


def _is_highest(rules: Any) -> bool:
    return rules.land_on is None and not rules.lowest_wins


def _is_lowest(rules: Any) -> bool:
    return rules.land_on is None and rules.lowest_wins


def _is_landing(rules: Any) -> bool:
    return rules.land_on is not None and not rules.lowest_wins


def _always_best_dice(state: State, seat: int) -> int:
    """Not under a target, where the best dice can be known only in hindsight."""
    turns = cast(Sequence[PlussTurn], state.seats[seat].turns)
    best = (turn.points == turn.best_points(state.rules.lowest_wins) for turn in turns)
    return state.rounds >= LEAST_ROUNDS and not state.rules.scores_stars and all(best)


PLUSS_MEDALS = (
    *troll_medals("highest", PlussRules(), _is_highest, {Skill.NORMAL: Hat.TOP}),
    *troll_medals("lowest", PlussRules(winner="lowest"), _is_lowest, {Skill.EASY: Hat.MINER}),
    *troll_medals("landing", PlussRules(target=5), _is_landing, {Skill.NORMAL: Hat.ARCHER}),
    Medal("best-dice", _always_best_dice, 2, PlussRules()),
)
