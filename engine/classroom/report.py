"""For the teacher: what the class can do, what it finds hard, and who may need a hand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from engine.answers import Answers
from engine.classroom.results import STEP_KINDS, Results, Week
from engine.classroom.teams import COMFORTABLE_PLAYERS
from engine.players import UNSURE, told_apart
from engine.questions import Kind, Question
from engine.slips import Slip

RECENT_WEEKS = 6
ENOUGH_FOR_A_CLASS = 10
"""Answers of one kind that it takes to say how the class does at it."""


@dataclass(frozen=True)
class Report:
    """The results of some games, and the conclusions that they allow."""

    games: Sequence[Answers]
    pupils: tuple[Results, ...]
    whole_class: Results
    """Counted only from the games that speak for the class; see `_speaks_for_class`."""

    @property
    def has_answers(self) -> bool:
        return any(pupil.total.asked for pupil in self.pupils)

    @property
    def weeks(self) -> list[Week]:
        """The weeks in which anyone answered, oldest first."""
        return list(dict.fromkeys(week_of(game) for game in self.games if game.pupils))

    @property
    def kinds(self) -> list[Kind]:
        """The kinds of sum to show: the three that every class meets, and any that were asked."""
        shown = set(STEP_KINDS) - {Kind.BELOW_ZERO}
        shown |= {kind for pupil in self.pupils for kind in Kind if pupil.by_kind[kind].asked}
        return [kind for kind in Kind if kind in shown]

    @property
    def judged(self) -> list[Kind]:
        """The kinds with answers enough to speak of the class, best first."""
        tallies = self.whole_class.by_kind
        enough = (kind for kind in Kind if tallies[kind].asked >= ENOUGH_FOR_A_CLASS)
        return sorted(enough, key=lambda kind: -tallies[kind].share)

    @property
    def sure(self) -> list[Kind]:
        """The kinds that the class is sure of, best first."""
        return [kind for kind in self.judged if self.whole_class.by_kind[kind].sure]

    @cached_property
    def hard(self) -> list[Kind]:
        """The kinds that the class has trouble with, worst first. One pupil's is not enough."""
        answering = [pupil for pupil in self.pupils if pupil.total.asked]

        def is_shared(kind: Kind) -> bool:
            tallies = (pupil.by_kind[kind] for pupil in answering)
            return sum(each.right < each.asked for each in tallies) >= min(2, len(answering))

        return [kind for kind in self.whole_class.hard if kind in self.judged and is_shared(kind)]

    @cached_property
    def patterns(self) -> dict[Slip, list[Results]]:
        """Who shows each pattern, the most widespread first."""
        known = [pupil for pupil in self.pupils if pupil.has_enough_answers]
        found = {slip: [pupil for pupil in known if slip in pupil.patterns] for slip in Slip}
        ranked = sorted(found.items(), key=lambda each: -len(each[1]))
        return {slip: pupils for slip, pupils in ranked if pupils}

    @cached_property
    def need_a_hand(self) -> list[Results]:
        """The pupils who may need help, neediest first. What all find hard singles nobody out."""
        listed = (pupil for pupil in self.pupils if pupil.in_class)
        needing = (
            pupil for pupil in listed if pupil.behind or pupil.stuck_on.difference(self.hard)
        )
        return sorted(needing, key=lambda pupil: pupil.total.share)

    @property
    def too_few(self) -> list[Results]:
        """The pupils of whom it is too early to say."""
        return [pupil for pupil in self.pupils if pupil.in_class and not pupil.has_enough_answers]

    @cached_property
    def most_missed(self) -> list[tuple[tuple[int, ...], int]]:
        """The few sums that the class missed most, and how often."""
        misses = Counter(each.terms for each in self.whole_class.missed)
        return [(terms, count) for terms, count in misses.most_common(8) if count > 1]


def _speaks_for_class(game: Answers, class_size: int) -> bool:
    """Whether more than half of the class answered in a game that was no support group's.

    Without a class list, it takes more pupils than a small group has.
    """
    if game.group:
        return False
    answering = len(game.pupils)
    return answering > class_size / 2 if class_size else answering > COMFORTABLE_PLAYERS


def week_of(game: Answers) -> Week:
    if not game.date:
        return None
    day = datetime.fromisoformat(game.date).date()
    return day - timedelta(day.weekday())


def recent(games: Sequence[Answers]) -> Sequence[Answers]:
    """The games of the latest weeks that have answers, and any since. Oldest first, as given."""
    weeks = list(dict.fromkeys(week_of(game) for game in games if game.pupils))
    if len(weeks) <= RECENT_WEEKS:
        return games
    return games[list(map(week_of, games)).index(weeks[-RECENT_WEEKS]) :]


def report(games: Iterable[Answers], names: Mapping[str, str] | None = None) -> Report:
    """The report on `games`, oldest first. `names` is today's class list, by id and in order."""
    games, listed = list(games), names or {}
    called: dict[str, str] = {}
    answered: dict[str, dict[Week, list[Question]]] = {id_: {} for id_ in listed}
    by_class: dict[Week, list[Question]] = defaultdict(list)
    for game in games:
        week = week_of(game)
        for pupil, questions in game.pupils:
            # A name that fits several pupils gets a line of its own, with a question mark.
            name = f"{pupil.name} (?)" if pupil.id == UNSURE else pupil.name
            key = pupil.id if pupil.id and pupil.id != UNSURE else name
            called[key] = name
            answered.setdefault(key, {}).setdefault(week, []).extend(questions)
            if _speaks_for_class(game, len(listed)):
                by_class[week] += questions
    called.update(listed)
    labels = told_apart(called[key] for key in answered)
    pupils = (
        Results(label, answered[key], in_class=key in listed or not listed)
        for label, key in zip(labels, answered, strict=True)
    )
    return Report(games, tuple(pupils), Results("", dict(by_class)))
