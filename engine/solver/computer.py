"""The computer players. They decide from the state alone, and only then are the dice dealt."""

from engine.dice import draw
from engine.moves import Move
from engine.odds.choices import Choice, Reroll, Roll, best_of
from engine.players import Skill
from engine.referee import dealt_throw
from engine.solver import outlook, winning
from engine.solver.games import solver_for
from engine.state import State

MISTAKES_ONE_IN = 2
"""How often the easy player chooses as a small child might."""


def choose(state: State, skill: Skill, seed: int) -> Move:
    """The next move for the current player. `seed` is the game's."""
    choice = decide(state, skill, seed)
    if isinstance(choice, Roll | Reroll):
        return dealt_throw(state, seed, choice.places if isinstance(choice, Reroll) else None)
    return choice


def decide(state: State, skill: Skill, seed: int) -> Choice:
    """What a computer of this skill chooses, before any dice are dealt for it."""
    turn, solver = outlook.current_turn(state), solver_for(state.rules)
    if turn.throwable and not turn.thrown:
        return Roll()
    if skill is Skill.PERFECT:
        return _best_for_winning(state) if winning.is_duel(state) else solver.best(state)
    sensible = solver.best_for_this_turn(state)
    # The key has a word that no die's key has, so a mistake says nothing about any throw.
    key = (seed, "slip", state.seat, state.round, len(turn.throws))
    makes_a_mistake = skill is Skill.EASY and draw(MISTAKES_ONE_IN, *key) == 0
    if not makes_a_mistake:
        return sensible
    kinds = [kind for kind in solver.childish_choices(state, sensible) if kind]
    if not kinds:
        return sensible
    kind = kinds[draw(len(kinds), *key, "kind")]
    return kind[draw(len(kind), *key, "which")]


def _best_for_winning(state: State) -> Choice:
    """The choice that wins a duel most often. Among equals, the one with the most points."""
    points, chances = outlook.options(state), solver_for(state.rules).duel_options(state)
    return best_of({choice: points[choice] for choice in best_of(chances)})[0]
