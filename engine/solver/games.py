"""Each game's solver."""

from engine.crazy.rules import CrazyRules
from engine.crazy.solver.solver import CrazySolver
from engine.errors import Cause, Refusal
from engine.odds.solver import Solver
from engine.pluss.rules import PlussRules
from engine.pluss.solver import PlussSolver
from engine.rules import Rules

SOLVERS: dict[str, type[Solver]] = {CrazyRules.game: CrazySolver, PlussRules.game: PlussSolver}


class Unsolved(Cause):
    NO_SOLVER = "Omkast does not know the best way to play this game"


def solver_for(rules: Rules) -> Solver:
    """The solver for these rules. Raises Refusal for a game that has none."""
    if rules.game not in SOLVERS:
        raise Refusal(Unsolved.NO_SOLVER)
    return SOLVERS[rules.game](rules)
