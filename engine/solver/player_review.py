"""One player's game looked back on: what went well, and what could have gone better."""

from collections import defaultdict
from dataclasses import dataclass, field

from engine.moves import GameMove, Move, Score, Stop, Throw
from engine.odds.choices import EQUAL, Choice, Reroll, Roll, best_of
from engine.odds.solver import Solver
from engine.rules import Turn
from engine.solver import winning
from engine.state import State

LEAST_GAIN = 1e-13
"""Any rise in the win chance excuses a choice, so long as it is more than rounding."""


@dataclass(frozen=True)
class Comparison:
    """A worse and a better choice from the same dice."""

    round: int
    turn: Turn
    """As it stood when the choice was made."""
    worse: Choice
    better: Choice
    points: float
    """How much higher the expected total is after `better`: negative where lowest wins."""
    reason: object
    """See `Solver.reason`."""
    for_the_win: bool = False
    """`worse` raised a duel's win chance, so it was no mistake."""


@dataclass(frozen=True)
class ThrowLuck:
    """A throw, and how much it improved the expected total."""

    round: int
    turn: Turn
    """As the throw left it."""
    gain: float


@dataclass
class PlayerReview:
    """One player's scored turns, split so that total = expectation + luck − lost."""

    seat: int
    total: int
    expectation: float
    unjudged_turns: int
    """Turns played blindfold, or typed in as final dice. Whatever happened there counts as luck."""
    good_turns: int
    """Turns that scored better than their row does on average with best play."""
    choices: int = 0
    """How many times it mattered what was chosen."""
    losses: list[Comparison] = field(default_factory=list)
    """Each time that the player made a worse choice than the best."""
    cleverest: Comparison | None = None
    """The best choice that beat the next best by most. Stopping is too easy to count."""
    throws: dict[int, list[ThrowLuck]] = field(default_factory=lambda: defaultdict(list))
    """The luck of each throw, by round."""

    @property
    def lost(self) -> float:
        return sum(loss.points for loss in self.losses)

    @property
    def luck(self) -> float:
        return self.total - self.expectation + self.lost

    @property
    def spent_to_win(self) -> float:
        return sum(loss.points for loss in self.losses if loss.for_the_win)

    @property
    def mistakes(self) -> list[Comparison]:
        """The losses that did not help to win, the costliest first."""
        mistakes = (loss for loss in self.losses if not loss.for_the_win)
        return sorted(mistakes, key=lambda loss: -abs(loss.points))

    @property
    def best_choices(self) -> int:
        return self.choices - len(self.mistakes)

    @property
    def luckiest(self) -> ThrowLuck | None:
        """The best throw of the luckiest turn: not one whose luck the next throw undid."""
        turn = max(self.throws.values(), key=_gain, default=[])
        return max(turn, key=lambda throw: throw.gain) if _gain(turn) > EQUAL else None

    def rounded(self) -> tuple[float, float, float]:
        """Expectation, luck and lost to a tenth, in such a way that they still add up."""
        expectation, lost = round(10 * self.expectation), round(10 * self.lost)
        return expectation / 10, (10 * self.total - expectation + lost) / 10, lost / 10

    def add_move(self, solver: Solver, before: State, move: Move, after: State) -> None:
        """Judges one of the player's moves, and adds it to the review."""
        chosen = _chosen(before.turn, move) if before.turn else None
        if chosen is None:
            return
        values = _values(solver, before)
        if isinstance(move, Throw) and after.turn:
            gain = max(_values(solver, after).values()) - values[chosen]
            self.throws[before.round].append(ThrowLuck(before.round, after.turn, gain))
        best = best_of(values)
        choice_matters = len(best) < len(values)
        if not choice_matters:
            return
        self.choices += 1
        if chosen not in best:
            better, for_the_win = best[0], False
            if winning.is_duel(before):
                chances = solver.duel_options(before)
                better = best_of({choice: chances[choice] for choice in best})[0]
                for_the_win = chances[chosen] > chances[better] + LEAST_GAIN
            self.losses.append(_compare(solver, before, values, chosen, better, for_the_win))
        elif not isinstance(chosen, Score):
            next_best = max((each for each in values if each not in best), key=values.__getitem__)
            margin = values[chosen] - values[next_best]
            if self.cleverest is None or margin > abs(self.cleverest.points):
                comparison = _compare(solver, before, values, next_best, chosen)
                if comparison.reason:
                    self.cleverest = comparison


def _gain(throws: list[ThrowLuck]) -> float:
    return sum(throw.gain for throw in throws)


def _values(solver: Solver, state: State) -> dict[Choice, float]:
    """The solver's options, signed so that higher is better whichever total wins."""
    return {choice: state.rules.sign * total for choice, total in solver.options(state).items()}


def _chosen(turn: Turn, move: Move) -> Choice | None:
    """The choice that `move` carried out."""
    if isinstance(move, Throw):
        return Reroll(move.places) if turn.may_keep else Roll()
    if isinstance(move, Stop | Score):
        return Score()
    if isinstance(move, GameMove):
        return move.as_choice()
    return None


def _compare(
    solver: Solver,
    state: State,
    values: dict[Choice, float],
    worse: Choice,
    better: Choice,
    for_the_win: bool = False,
) -> Comparison:
    assert state.turn
    # Rounded, so that a whole number of points comes out whole.
    points = round(state.rules.sign * (values[better] - values[worse]), 10)
    reason = solver.reason(state, worse, better)
    return Comparison(state.round, state.turn, worse, better, points, reason, for_the_win)
