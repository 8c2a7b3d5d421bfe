"""One turn played over and over, beside the exact chance of each score."""

from dataclasses import replace

from engine import referee
from engine.dice import Dice, draw
from engine.moves import Score
from engine.players import Player, Skill
from engine.rules import Rules
from engine.solver import outlook
from engine.solver.computer import choose
from engine.solver.games import solver_for
from engine.solver.simulation import SEEDS
from engine.state import State

Trial = tuple[Dice, int]
"""The dice that counted, and what they added to the column."""


def exact_chances(rules: Rules, round_: int) -> dict[int, float]:
    """Each possible score, ascending, when the round is played for itself."""
    return solver_for(rules).round_scores(round_).by_score()


def trials(rules: Rules, round_: int, seed: int, numbers: range) -> list[Trial]:
    """Real turns, thrown with the game's dice and checked by its referee."""
    alone = referee.start(rules, [Player(Skill.NORMAL, computer=Skill.NORMAL)])
    start = replace(alone, turn=rules.new_turn(round_))
    return [_trial(start, draw(SEEDS, seed, "trial", number)) for number in numbers]


def _trial(state: State, seed: int) -> Trial:
    while not isinstance(move := choose(state, Skill.NORMAL, seed), Score):
        state = referee.apply(state, move)
    turn = outlook.current_turn(state)
    return turn.counted, state.rules.total(state.rules.column([turn]))
