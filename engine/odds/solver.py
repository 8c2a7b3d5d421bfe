"""What a game's solver must offer. `engine.solver.games` lists the solvers."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from engine.odds.choices import Choice
from engine.odds.distribution import Distribution
from engine.state import State


class Solver(ABC):
    """Works out best play under one set of rules. It is asked only about states under them."""

    has_duel_strategy: ClassVar[bool] = False
    """It knows how two players best play to win; see `duel_options`."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    @property
    def gambling_can_pay(self) -> bool:
        """Whether the way to win may differ from the way to the best expected total."""
        return self.has_duel_strategy

    @abstractmethod
    def options(self, state: State) -> dict[Choice, float]:
        """Every choice in the current turn, with the player's expected final total after it."""

    @abstractmethod
    def best(self, state: State) -> Choice:
        """A choice that gives the best expected total."""

    def best_for_this_turn(self, state: State) -> Choice:
        """A choice that gives the best score in this turn, whatever comes later."""
        return self.best(state)

    @abstractmethod
    def childish_choices(self, state: State, sensible: Choice) -> list[list[Choice]]:
        """What a child might choose instead of `sensible`: a list for each kind of mistake."""

    def duel_options(self, state: State) -> dict[Choice, float]:
        """Every choice, with the win chance after it. Needs `has_duel_strategy` and two players."""
        return {}

    def can_review(self, turn: Any) -> bool:
        """Whether the choices in a scored turn are known, and were made with the dice in view."""
        return True

    def reason(self, state: State, worse: Choice, better: Choice) -> object:
        """Why `better` beats `worse`, as data for the window to word. None if it is hard to say."""
        return None

    @abstractmethod
    def final_totals(self, state: State, seat: int) -> Distribution:
        """The distribution of the final total of a seat that is still playing."""

    @abstractmethod
    def round_scores(self, round_: int) -> Distribution:
        """What a round adds to a column when it is played for itself."""

    @abstractmethod
    def mean_total(self, rounds: int) -> float:
        """What perfect play makes, on average, of a game of so many rounds."""

    @abstractmethod
    def row_means(self) -> dict[str, float]:
        """What perfect play scores on average on each row."""
