"""What each game says about itself. None of it needs Qt, so exports can use it too."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.dice import Dice
from engine.moves import Final
from engine.rules import Feat, Rules, Value
from engine.state import State
from gui.kit.i18n import tr, trn


class RuleWords(NamedTuple):
    question: str
    answers: dict[Value, str]
    """A phrase for each value, which is also listed without its question. Rounds have none."""


class Explanation(NamedTuple):
    """The answer to “Why did I get that?”: some lines of text, and the dice that they tell of."""

    lines: tuple[str, ...] = ()
    throws: tuple[Dice, ...] = ()


class ChoiceWords(NamedTuple):
    """One of the solver's choices, as the review shows it."""

    text: str
    held: tuple[int, ...] = ()
    """The places of the dice that it keeps or sets aside."""


class FinalSwitch(NamedTuple):
    """A fact about a turn with real dice that the final faces do not show."""

    caption: str
    move: type[Final]
    """The variant of `Final` that records the fact."""


class GameWords(ABC):
    """Everything that shared screens need a game to put into words."""

    @abstractmethod
    def blurb(self) -> str:
        """A line about the game, for the start screen."""

    @abstractmethod
    def house_rules(self) -> dict[str, RuleWords]:
        """Each house rule's question and answers, by its key in a record. But see `goals`."""

    def goals(self) -> dict[str, Mapping[str, Value]]:
        """House rules that are offered together, as one choice: each goal's name and its values."""
        return {}

    def chosen_goal(self, rules: Rules) -> str:
        """The name of the goal that these rules have. Empty if it is none of `goals`."""
        return next((name for name, values in self.goals().items() if rules.has(values)), "")

    def goal_explained(self, rules: Any) -> str:
        """What the chosen goal means, where its name does not say it all."""
        return ""

    @abstractmethod
    def explain(self, state: State, seat: int, row: str, round_: int | None) -> Explanation:
        """Explains a filled cell. `round_` is None for a row that is not thrown for."""

    def feat(self, feat: Feat) -> str:
        """One of the game's own feats, to stand under the player's name."""
        return ""

    def medal_tasks(self, troll: str) -> dict[str, str]:
        """What each kind of its medals is for. `troll` is the name of the one to beat."""
        return {}

    def own_move(self, move: Any, turn: Any) -> str:
        """One of the game's own moves, for the replay. `turn` is as the move left it."""
        return str(move)

    def choice(self, choice: Any, turn: Any) -> ChoiceWords:
        """One of its solver's choices in `turn`, for the review."""
        return ChoiceWords(str(choice))

    def places_off_table(self, turn: Any) -> tuple[int, ...]:
        """The dice that do not count where they lie. The review gives them a dashed frame."""
        return ()

    def final_switch(self, turn: Any) -> FinalSwitch | None:
        """What to ask, beside the faces, when a turn's real dice are corrected."""
        return None

    def note_on_players(self, count: int) -> str:
        """A remark for the start screen if the game suits this many players badly."""
        return ""

    def active_rules(self, rules: Any) -> list[str]:
        """A phrase for each house rule that differs from the default."""
        return [
            self.house_rules()[key].answers.get(value) or trn("{n} round", "{n} rounds", int(value))
            for key, value in rules.changed.items()
        ]

    def rules_line(self, rules: Rules) -> str:
        active = " · ".join(self.active_rules(rules))
        return tr("House rules: {rules}", rules=active) if active else tr("Standard rules")
