"""What a game's solver must offer. `engine.solver.games` lists the solvers."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from engine.odds.choices import Choice
from engine.odds.distribution import Distribution
from engine.state import State


class Solver(ABC):
    """It is made for one set of rules, and asked only about states under them."""

    steers: ClassVar[bool] = False
    """The way to win may differ from the way to the best expected total."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    @abstractmethod
    def options(self, state: State) -> dict[Choice, float]:
        """Every choice in the current turn, with the player's expected final total after it."""

    @abstractmethod
    def best(self, state: State) -> Choice:
        """A choice that gives the best expected total."""

    def sound(self, state: State) -> Choice:
        """A choice that gives the best score in this turn, whatever comes later."""
        return self.best(state)

    @abstractmethod
    def slips(self, state: State, sound: Choice) -> list[list[Choice]]:
        """A child's mistakes in this position, kind by kind."""

    def duel_options(self, state: State) -> dict[Choice, float]:
        """If it `steers` and two are playing: every choice, with the win chance after it."""
        return {}

    def judges(self, turn: Any) -> bool:
        """Whether the choices in a scored turn are known, and were made with the dice in view."""
        return True

    def reason(self, state: State, worse: Choice, better: Choice) -> object:
        """Why `better` is, as data that the game's own words tell. None if it is hard to tell."""
        return None

    @abstractmethod
    def finals(self, state: State, seat: int) -> Distribution:
        """The final total of a seat that is still playing."""

    @abstractmethod
    def round_scores(self, round_: int) -> Distribution:
        """What a round adds to a column when it is played for itself."""

    @abstractmethod
    def mean_total(self, rounds: int) -> float:
        """What perfect play makes, on average, of a game of so many rounds."""

    @abstractmethod
    def row_means(self) -> dict[str, float]:
        """What perfect play scores on average on each row."""
