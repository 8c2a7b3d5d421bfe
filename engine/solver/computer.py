"""The computer players. They decide from the state alone, and only then are the dice dealt."""

from engine.crazy.turn import CrazyTurn
from engine.dice import draw
from engine.moves import Aside, Bid, Move, Score
from engine.players import Skill
from engine.referee import dealt_throw
from engine.solver import outlook, pluss, winning
from engine.solver.choices import Choice, Reroll, Roll, best_of
from engine.solver.plan import plan_for_points
from engine.state import State

SLIPS_ONE_IN = 2
"""How often the easy player chooses as a small child might."""


def choose(state: State, skill: Skill, seed: int) -> Move:
    """The next move for the current player. `seed` is the game's."""
    choice = decide(state, skill, seed)
    if isinstance(choice, Roll | Reroll):
        return dealt_throw(state, seed, choice.places if isinstance(choice, Reroll) else None)
    return choice


def decide(state: State, skill: Skill, seed: int) -> Choice:
    turn = outlook.current_turn(state)
    if isinstance(turn, CrazyTurn) and not (turn.needs_bid or turn.thrown):
        return Roll()
    if skill is Skill.PERFECT:
        return _to_win(state) if winning.is_duel(state) else outlook.best(state)
    if isinstance(turn, CrazyTurn):
        sound = plan_for_points(turn.row).best(turn)
    else:
        sound = outlook.best(state)
    # The key has a word that no die's key has, so a slip says nothing about any throw.
    key = (seed, "slip", state.seat, state.round, len(turn.throws))
    if skill is Skill.NORMAL or draw(SLIPS_ONE_IN, *key):
        return sound
    kinds = [kind for kind in _slips(state, sound) if kind] or [[sound]]
    kind = kinds[draw(len(kinds), *key, "kind")]
    return kind[draw(len(kind), *key, "which")]


def _to_win(state: State) -> Choice:
    """Where several choices win equally often, as when all is decided, it takes the points."""
    points = outlook.options(state)
    return best_of({choice: points[choice] for choice in best_of(winning.duel_options(state))})[0]


def _slips(state: State, sound: Choice) -> list[list[Choice]]:
    """A child's mistakes in this position, kind by kind."""
    turn = outlook.current_turn(state)
    if not isinstance(turn, CrazyTurn):
        if not isinstance(sound, Aside):
            return []
        picks = list(pluss.gains(turn))
        biggest = sorted(turn.loose, key=turn.dice.__getitem__)[-turn.to_set_aside :]
        # Grabbing the biggest dice whatever the sign, or just any.
        return [[Aside(tuple(sorted(biggest)))], picks]
    legal = plan_for_points(turn.row).options(turn)
    if isinstance(sound, Bid):
        return [[bid for bid in legal if isinstance(bid, Bid) and bid.amount > sound.amount]]
    meant = set(sound.places if isinstance(sound, Reroll) else ())
    rerolls = [choice for choice in legal if isinstance(choice, Reroll)]
    # Being content too soon, getting one die wrong, or starting all over after a poor throw.
    return [
        [Score()] if turn.may_score else [],
        [choice for choice in rerolls if len(meant ^ set(choice.places)) == 1],
        [choice for choice in rerolls if meant and choice.places == turn.throwable],
    ]
