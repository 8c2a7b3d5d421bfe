"""For the teacher: what the class can do, what it finds hard, and who may need a hand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from engine.answers import Answers
from engine.classroom.work import ENOUGH, STEP_KINDS, Week, Work
from engine.players import UNSURE, told_apart
from engine.questions import Kind, Question
from engine.slips import Slip

RECENT_WEEKS = 6
ENOUGH_FOR_A_CLASS = 10
"""Answers of one kind."""
SURE = 0.85


@dataclass(frozen=True)
class Report:
    games: Sequence[Answers]
    pupils: tuple[Work, ...]
    everyone: Work

    @property
    def weeks(self) -> list[Week]:
        """Those with answers."""
        return list(self.everyone.by_week)

    @property
    def kinds(self) -> list[Kind]:
        """The four kinds of step, and the longer sums if any were asked."""
        return [kind for kind in Kind if kind in STEP_KINDS or self.everyone.by_kind[kind].asked]

    @property
    def judged(self) -> list[Kind]:
        """The kinds with answers enough to speak of the class, best first."""
        tallies = self.everyone.by_kind
        enough = (kind for kind in Kind if tallies[kind].asked >= ENOUGH_FOR_A_CLASS)
        return sorted(enough, key=lambda kind: -tallies[kind].share)

    @property
    def sure(self) -> list[Kind]:
        return [kind for kind in self.judged if self.everyone.by_kind[kind].share >= SURE]

    @cached_property
    def hard(self) -> list[Kind]:
        """Hardest first. One pupil's trouble is not the class's."""
        answering = [work for work in self.pupils if work.total.asked]
        tallies = (each for work in answering for each in work.by_kind.items())
        missers = Counter(kind for kind, (right, asked) in tallies if right < asked)
        shared = [kind for kind in self.judged if missers[kind] >= min(2, len(answering))]
        return [kind for kind in self.everyone.hard if kind in shared]

    @cached_property
    def patterns(self) -> dict[Slip, list[Work]]:
        """Who shows each pattern, the most widespread first."""
        found = {slip: [work for work in self.pupils if slip in work.patterns] for slip in Slip}
        ranked = sorted(found.items(), key=lambda each: -len(each[1]))
        return {slip: pupils for slip, pupils in ranked if pupils}

    @cached_property
    def need_a_hand(self) -> list[Work]:
        """Whoever needs it most comes first. What all find hard singles nobody out."""
        listed = (work for work in self.pupils if work.in_class)
        needing = (work for work in listed if work.behind or work.stuck_on.difference(self.hard))
        return sorted(needing, key=lambda work: work.total.share)

    @property
    def too_few(self) -> list[Work]:
        """The pupils of whom it is too early to say."""
        return [work for work in self.pupils if work.in_class and work.total.asked < ENOUGH]

    @cached_property
    def most_missed(self) -> list[tuple[tuple[int, ...], int]]:
        """A few sums, and how often."""
        misses = Counter(each.terms for each in self.everyone.missed)
        return [(terms, count) for terms, count in misses.most_common(8) if count > 1]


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
    """Of `games`, oldest first. `names`, by id, is the class list today, and gives the order."""
    games, listed = list(games), names or {}
    called: dict[str, str] = {}
    answered: dict[str, dict[Week, list[Question]]] = {id_: {} for id_ in listed}
    by_all: dict[Week, list[Question]] = defaultdict(list)
    for game in games:
        week = week_of(game)
        for pupil, questions in game.pupils:
            # A name that fits several pupils gets a line of its own, with a question mark.
            name = f"{pupil.name} (?)" if pupil.id == UNSURE else pupil.name
            key = pupil.id if pupil.id and pupil.id != UNSURE else name
            called[key] = name
            answered.setdefault(key, {}).setdefault(week, []).extend(questions)
            by_all[week] += questions
    called.update(listed)
    labels = told_apart(called[key] for key in answered)
    pupils = (
        Work(label, answered[key], in_class=key in listed or not listed)
        for label, key in zip(labels, answered, strict=True)
    )
    return Report(games, tuple(pupils), Work("", dict(by_all)))
