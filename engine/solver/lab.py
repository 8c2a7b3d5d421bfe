"""One turn played over and over, beside the exact chance of each score."""

from dataclasses import replace

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from engine.dice import Dice, draw
from engine.moves import Score
from engine.players import Player, Skill
from engine.solver import outlook, pluss, solo
from engine.solver.computer import choose
from engine.solver.simulation import SEEDS
from engine.state import Rules, State

Trial = tuple[Dice, int]
"""The dice that counted, and what they added to the column."""


def exact_chances(rules: Rules, round_: int) -> dict[int, float]:
    """Each possible score, ascending, when the round is played for itself."""
    if isinstance(rules, CrazyRules):
        return solo.row_spread(rules.new_turn(round_)).by_score()
    return pluss.rounds_spread(rules.lowest_wins, 1).by_score()


def trials(rules: Rules, round_: int, seed: int, numbers: range) -> list[Trial]:
    """Real turns, thrown with the game's dice and checked by its referee."""
    alone = referee.start(rules, [Player(Skill.NORMAL, computer=Skill.NORMAL)])
    start = replace(alone, turn=rules.new_turn(round_))
    return [_trial(start, draw(SEEDS, seed, "trial", number)) for number in numbers]


def _trial(state: State, seed: int) -> Trial:
    while not isinstance(move := choose(state, Skill.NORMAL, seed), Score):
        state = referee.apply(state, move)
    turn = outlook.current_turn(state)
    if not isinstance(turn, CrazyTurn):
        return tuple(map(abs, turn.terms)), turn.points
    if turn.row.best_throw:
        return turn.throws[turn.reckoning.terms.index(turn.points)].faces, turn.points
    return turn.on_table, turn.points + (turn.bid or 0)
