"""Each game's solver."""

from engine.crazy.rules import CrazyRules
from engine.crazy.solver.solver import CrazySolver
from engine.odds.solver import Solver
from engine.pluss.rules import PlussRules
from engine.pluss.solver import PlussSolver
from engine.rules import Rules

SOLVERS: dict[str, type[Solver]] = {CrazyRules.game: CrazySolver, PlussRules.game: PlussSolver}


def solver_for(rules: Rules) -> Solver:
    return SOLVERS[rules.game](rules)
