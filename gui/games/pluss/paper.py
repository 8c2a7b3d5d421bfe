"""The sheets of Pluss og minus that can be chosen and printed."""

from collections.abc import Callable

from engine.pluss.goals import GOALS, Goal
from engine.pluss.rules import ROUNDS, PlussRules
from engine.pluss.trail import Stop
from gui.games.pluss import instructions
from gui.games.pluss.lesson_sheet import LessonSheet
from gui.games.pluss.round_sheet import RoundSheet
from gui.games.pluss.teacher_card import teacher_card
from gui.games.pluss.trail_words import numbered_title
from gui.kit.controls import Choice, Stepper
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.widgets import Part, label
from gui.paper.pages import Bundle, Paper
from gui.paper.printable import Printable


class BlankSheet(Printable):
    """A score sheet with the whole rules, for a game with real dice."""

    rules = PlussRules()

    def name(self) -> str:
        return tr("Score sheet for {game}", game=PlussRules.title)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def set_rounds(rounds: int) -> None:
            self.rules = self.rules.with_rule("rounds", rounds)
            repaint()

        def set_goal(goal: Goal) -> None:
            self.rules = self.rules.with_goal(goal)
            repaint()

        rounds = Stepper(tr("Rounds"), self.rules.rounds, ROUNDS, set_rounds)
        goals = {
            goal: instructions.goal_line(self.rules.with_goal(goal)) for goal in GOALS.values()
        }
        return [
            Flow(label(tr("Rounds"), bold=True, wrap=False), rounds),
            label(tr("Goal"), bold=True),
            Choice(tr("Goal"), goals, self.rules.goal, set_goal),
        ]

    def paper(self) -> Paper:
        return blank_pluss(self.rules)


class PupilSheet(BlankSheet):
    """The sheet for Everyone plays off the trail, where the pupil picks but never throws."""

    def name(self) -> str:
        return tr("The pupils’ sheet")

    def paper(self) -> Paper:
        return RoundSheet(self.rules, _numbered(instructions.picks()))


class LessonPapers(Printable):
    """The pupils' sheets for a stop on Troll Mountain, and last its teacher's card."""

    copies = 1

    def __init__(self, stop: Stop) -> None:
        self._stop = stop

    def name(self) -> str:
        return numbered_title(self._stop.number)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def set_copies(copies: int) -> None:
            self.copies = copies
            repaint()

        name = tr("Pupils’ sheets")
        copies = Stepper(name, self.copies, range(1, 41), set_copies)
        return [
            label(tr("Print a sheet for each pupil, or print one and photocopy it.")),
            Flow(label(name, bold=True, wrap=False), copies),
            label(tr("Your card comes last. It has the key, so print on one side only.")),
        ]

    def paper(self) -> Paper:
        sheets = [LessonSheet(self._stop)] * self.copies
        return Bundle(self.name(), [*sheets, teacher_card(self._stop)])


def blank_pluss(rules: PlussRules) -> Paper:
    ending = f"{instructions.scoring(rules)} {instructions.who_wins(rules)}"
    return RoundSheet(rules, (instructions.basics(), *_numbered(instructions.throws()), ending))


def _numbered(steps: tuple[str, ...]) -> list[str]:
    return [f"{place}. {step}" for place, step in enumerate(steps, 1)]
