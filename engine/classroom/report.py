"""For the teacher: how the first tries went, by kind of sum."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.answers import Answers, answers_of
from engine.players import UNSURE, told_apart
from engine.questions import Kind, Question, kinds
from engine.record import Record


class Tally(NamedTuple):
    right: int
    """On the first try."""
    asked: int

    @property
    def shaky(self) -> bool:
        """More than one in four was missed."""
        return 4 * self.right < 3 * self.asked


@dataclass(frozen=True)
class Work:
    """The sums that a pupil, or a whole class, has tried to answer."""

    name: str
    questions: tuple[Question, ...]

    @property
    def missed(self) -> list[Question]:
        return [each for each in self.questions if each.tries[0] != each.answer]

    def tally(self, kind: Kind | None = None) -> Tally:
        asked = [each for each in self.questions if kind is None or kind in kinds(each)]
        return Tally(sum(each.tries[0] == each.answer for each in asked), len(asked))


@dataclass(frozen=True)
class Report:
    pupils: tuple[Work, ...]
    everyone: Work

    @property
    def kinds(self) -> list[Kind]:
        """The four kinds of step, and the longer sums if any were asked."""
        optional = (Kind.WHOLE_ROUND, Kind.OWN_TOTAL)
        return [kind for kind in Kind if kind not in optional or self.everyone.tally(kind).asked]

    @property
    def hardest(self) -> list[tuple[tuple[int, ...], int]]:
        """The few sums that were missed most, and how often."""
        misses = Counter(each.terms for each in self.everyone.missed)
        return [(terms, count) for terms, count in misses.most_common(8) if count > 1]


def report(games: Iterable[Answers | Record], names: Mapping[str, str] | None = None) -> Report:
    """`names`, by id, is the class list as it is today. It also gives the order."""
    listed = names or {}
    called: dict[str, str] = {}
    answered: dict[str, list[Question]] = {id_: [] for id_ in listed}
    for game in games:
        answers = answers_of(game, game.replay()) if isinstance(game, Record) else game
        for pupil, questions in answers.pupils:
            # A name that fits several pupils gets a line of its own, with a question mark.
            name = f"{pupil.name} (?)" if pupil.id == UNSURE else pupil.name
            key = pupil.id if pupil.id and pupil.id != UNSURE else name
            called[key] = name
            answered.setdefault(key, []).extend(questions)
    called.update(listed)
    labels = told_apart(called[key] for key in answered)
    pupils = tuple(map(Work, labels, map(tuple, answered.values())))
    return Report(pupils, Work("", tuple(each for work in pupils for each in work.questions)))
