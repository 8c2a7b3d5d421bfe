"""The family's records: finished games only, and none from a lesson."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine.errors import Refusal
from engine.record_format import rules_from_json
from engine.rules import Rules
from engine.store.errors import Damaged
from engine.store.people import Family
from engine.store.store import Store

_MONTH = re.compile("[0-9]{4}-(0[1-9]|1[0-2])")
_RESULTS = """
    SELECT id, played, variant, person, name, look, total, won, rewound, points, medals
    FROM activity CROSS JOIN games ON number = activity.game
    CROSS JOIN results INDEXED BY results_by_game ON results.game = number
    ORDER BY played, recency"""


@dataclass(frozen=True)
class Variant:
    """Rules and a number of rounds. Totals are compared only within one."""

    rules: Rules
    rounds: int


class Result(NamedTuple):
    """How one player did in one game."""

    game: str
    played: str
    """When the game ended."""
    variant: Variant
    person: str
    """The player's key, as in `Person.keys`."""
    name: str
    look: int
    total: int
    won: bool
    """A shared win counts for each winner. Playing alone wins nothing."""
    rewound: bool
    points: tuple[int, ...]
    """Row by row."""
    medals: dict[str, int]
    """What the game counts towards each medal, by the medal's key."""

    @property
    def month(self) -> str:
        """The month in which the game ended, as 2026-03. Empty if a recovery has lost the date."""
        return self.played[:7] if _MONTH.match(self.played) else ""


class Duel(NamedTuple):
    """How one person has done against a rival, in the games that both finished."""

    rival: str
    look: int
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class Career:
    """One person's results in all their games of one variant, oldest first."""

    variant: Variant
    results: Sequence[Result]

    @property
    def totals(self) -> list[int]:
        return [result.total for result in self.results]

    @property
    def best(self) -> int | None:
        """None if a throw was taken back in every game."""
        best = min if self.variant.rules.lowest_wins else max
        return best((each.total for each in self.results if not each.rewound), default=None)

    @property
    def mean(self) -> float:
        return sum(self.totals) / len(self.results)

    @property
    def row_means(self) -> dict[str, float]:
        rows = zip(*(result.points for result in self.results), strict=False)
        means = (sum(points) / len(points) for points in rows)
        return dict(zip(self.variant.rules.row_names, means, strict=False))

    def duels(self, everyones: Iterable[Result], family: Family) -> list[Duel]:
        """The record against each rival, the most frequent first. Hidden people are left out."""
        own = {result.game: result for result in self.results}
        outcomes: dict[str, Counter[int]] = defaultdict(Counter)
        rivals: dict[str, tuple[str, int]] = {}
        for other in everyones:
            person = family.with_key(other.person)
            mine = own.get(other.game)
            if mine and mine.person != other.person and not (person and person.hidden):
                key = f":{person.name}" if person else other.person
                lead = self.variant.rules.sign * (mine.total - other.total)
                outcomes[key][(lead > 0) - (lead < 0)] += 1
                rivals[key] = (person.name, person.look) if person else (other.name, other.look)
        by_games = sorted(outcomes.items(), key=lambda each: -each[1].total())
        return [Duel(*rivals[key], count[1], count[0], count[-1]) for key, count in by_games]


def read_results(store: Store) -> list[Result]:
    """Everyone's results, oldest first. A game whose summary is missing is not among them."""

    def read(connection: Connection) -> list[Result]:
        try:
            return [_result(*row) for row in connection.execute(_RESULTS)]
        except (ValueError, TypeError, KeyError, AttributeError, Refusal):
            raise Damaged from None  # It is damage that SQLite has missed.

    return store.database.read(read)


def _result(*row: Any) -> Result:
    game, played, variant, person, name, look, total, won, rewound, points, medals = row
    return Result(
        str(game),
        str(played),
        parse_variant(variant),
        str(person),
        str(name),
        int(look),
        int(total),
        bool(won),
        bool(rewound),
        tuple(map(int, json.loads(points))),
        _parse_medals(medals),
    )


@lru_cache(maxsize=256)
def parse_variant(key: str) -> Variant:
    """The variant that `summaries.variant_of` gave this key."""
    game, changed, rounds = json.loads(key)
    return Variant(rules_from_json(game, changed), int(rounds))


@lru_cache(maxsize=1024)
def _parse_medals(text: str) -> dict[str, int]:
    return {key: int(count) for key, count in json.loads(text).items()}


def careers(results: Iterable[Result]) -> list[Career]:
    """One person's results, sorted into a career for each variant. The most played comes first."""
    by_variant: dict[Variant, list[Result]] = defaultdict(list)
    for result in results:
        by_variant[result.variant].append(result)
    found = (Career(variant, own) for variant, own in by_variant.items())
    return sorted(found, key=lambda career: -len(career.results))


def running_mean(values: list[int], span: int) -> list[float]:
    """The mean of each value and those before it, `span` at most."""
    means, window = [], 0
    for count, value in enumerate(values, 1):
        window += value - (values[count - 1 - span] if count > span else 0)
        means.append(window / min(count, span))
    return means
