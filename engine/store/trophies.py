"""The family's medals and monthly cups. They are worked out from the saved games, never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.game import Game
from engine.games import MEDALS
from engine.medals import CUP_POINTS_FOR_PLAYING, CUP_POINTS_FOR_WINNING, Hat, Medal
from engine.progress import Progress, unwatched
from engine.store.people import Family, Person, family
from engine.store.statistics import Career, Result, parse_variant, read_results
from engine.store.store import Store
from engine.store.summaries import person_keys, variant_of

_MEDAL_BY_KEY = {medal.key: medal for medal in MEDALS}


class Award(NamedTuple):
    """A medal, with the person who has won it or is to try for it."""

    person: Person
    medal: Medal


class Cabinet:
    """All that one person has played and won."""

    def __init__(self, person: Person, results: Sequence[Result]) -> None:
        self.person, self.results = person, results
        self.counts: Counter[Medal] = Counter()
        """How far they have come towards each medal."""
        self.medals: dict[Medal, str] = {}
        """When each was won, the oldest first."""
        self.cup_points: Counter[str] = Counter()
        """By month, written as 2026-03."""
        for result in results:
            points = CUP_POINTS_FOR_WINNING if result.won else CUP_POINTS_FOR_PLAYING
            self.cup_points[result.month] += points
            for key, count in result.medals.items():
                if medal := _MEDAL_BY_KEY.get(key):
                    self.counts[medal] += count
                    if self.counts[medal] >= medal.needs:
                        self.medals.setdefault(medal, result.played)

    @property
    def hats(self) -> list[Hat]:
        return [medal.hat for medal in self.medals if medal.hat]

    @property
    def next_medal(self) -> Medal | None:
        """The easiest medal that is left, of those for which a game can be set up."""
        left = (medal for medal in MEDALS if medal.rules and medal not in self.medals)
        return min(left, key=lambda medal: medal.difficulty, default=None)


class Trophies:
    """Everyone's cabinet, and the cups that they play for. Hidden people take no part."""

    def __init__(self, family: Family, results: Sequence[Result]) -> None:
        self.family, self.results = family, results
        own: dict[str, list[Result]] = defaultdict(list)
        for result in results:
            if person := family.with_key(result.person):
                own[person.name].append(result)
        self.cabinets = {each.name: Cabinet(each, own[each.name]) for each in family.shown}
        """By name, those with most games first."""

    def cabinet(self, name: str) -> Cabinet | None:
        """The cabinet of whoever has this name, or has had it."""
        person = self.family.named(name)
        return self.cabinets.get(person.name) if person else None

    def cup(self, month: str) -> list[tuple[Person, int]]:
        """Those who have points in a month's cup, with their points, the leader first."""
        table = ((each.person, each.cup_points[month]) for each in self.cabinets.values())
        return sorted((line for line in table if line[1]), key=lambda line: -line[1])

    def cups_won(self, cabinet: Cabinet, this_month: str) -> list[str]:
        """The earlier months in which nobody had more points, oldest first."""
        return [
            month
            for month, points in cabinet.cup_points.items()
            if month and month < this_month and points == self.cup(month)[0][1]
        ]

    def latest_medals(self) -> list[Award]:
        """Everyone's latest medal, then everyone's last but one, and so on."""
        won = [
            (-age, when, Award(cabinet.person, medal))
            for cabinet in self.cabinets.values()
            for age, (medal, when) in enumerate(reversed(cabinet.medals.items()))
        ]
        return [award for *_, award in sorted(won, key=lambda each: each[:2], reverse=True)]

    def suggestion(self, names: Iterable[str]) -> Award | None:
        """The next medal for whichever of these people has fewest."""
        cabinets = filter(None, map(self.cabinet, names))
        for cabinet in sorted(cabinets, key=lambda each: len(each.medals)):
            if medal := cabinet.next_medal:
                return Award(cabinet.person, medal)
        return None


def read_trophies(store: Store, progress: Progress = unwatched) -> Trophies:
    """Everyone's trophies. Games without a summary are replayed first, which may take long."""
    store.refresh(progress)
    return Trophies(family(store), read_results(store))


class News(NamedTuple):
    """What a finished game has brought that the players' other games had not."""

    bests: tuple[int, ...] = ()
    """The seats that have beaten their own best."""
    medals: tuple[tuple[Medal, tuple[int, ...]], ...] = ()
    """Each new medal, with the seats that have won it."""


def news_of(store: Store, game: Game) -> News:
    state, setup = game.state, game.setup
    if not state.finished or setup.lesson:
        return News()
    others = [result for result in read_results(store) if result.game != setup.id]
    trophies, keys = Trophies(family(store), others), person_keys(state)
    variant, bests, medals = parse_variant(variant_of(state)), [], defaultdict(list)
    for seat in state.playing:
        player, person = state.seats[seat].player, trophies.family.with_key(keys[seat])
        cabinet = person and trophies.cabinet(person.name)
        if not cabinet or player.members:
            continue
        best = Career(variant, [each for each in cabinet.results if each.variant == variant]).best
        beaten = best is not None and state.rules.sign * (state.total(seat) - best) > 0
        if beaten and not setup.rewound:
            bests.append(seat)
        for medal in MEDALS:
            before = cabinet.counts[medal]
            if before < medal.needs <= before + medal.counted(state, seat):
                medals[medal].append(seat)
    in_order = tuple((medal, tuple(medals[medal])) for medal in MEDALS if medal in medals)
    return News(tuple(bests), in_order)
