"""The family's records: finished games only, and none from a lesson."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, TypeVar

from engine.errors import Refusal
from engine.game import Game
from engine.players import Skill
from engine.record_format import rules_from_json
from engine.rules import Rules
from engine.standings import standings
from engine.store.errors import Damaged
from engine.store.store import Store
from engine.store.summaries import people, variant_of

T = TypeVar("T")


@dataclass(frozen=True)
class Variant:
    """Rules and a number of rounds. Totals are compared only within one."""

    key: str
    rules: Rules
    rounds: int
    games: int


@dataclass(frozen=True)
class Career:
    """One person's results in all their games of one variant."""

    person: str
    name: str
    """As it was last spelled."""
    look: int
    games: int
    wins: int
    """A shared win counts for each winner. Playing alone wins nothing."""
    best: int | None
    """None if a throw was taken back in every game."""
    mean: float
    computer: Skill | None


@dataclass(frozen=True)
class Duel:
    """How one person has done against `rival`, in the games that both finished."""

    rival: str
    ahead: int
    level: int
    behind: int


def variants(store: Store) -> list[Variant]:
    """The variants that have been played, the most played first."""
    store.refresh()
    return _rows(
        store,
        _variant,
        "SELECT variant, count(DISTINCT game) AS games FROM results"
        " GROUP BY variant ORDER BY games DESC, variant",
    )


def _variant(key: str, games: int) -> Variant:
    game, changed, rounds = json.loads(key)
    return Variant(key, rules_from_json(game, changed), rounds, games)


def careers(store: Store, variant: Variant) -> list[Career]:
    """Everyone's career in a variant: people before computers, and then most games first."""
    query = (
        "SELECT (SELECT json_array(name, look) FROM results WHERE variant = ?1"
        " AND person = own.person ORDER BY date DESC, game DESC LIMIT 1),"
        f" person, count(*) AS games, total(won), {_best(variant.rules)}, avg(total)"
        " FROM results AS own WHERE variant = ?1 GROUP BY person ORDER BY games DESC, person"
    )
    found = _rows(store, _career, query, variant.key)
    return sorted(found, key=lambda career: career.computer is not None)


def _career(latest: str, person: str, games: int, wins: float, best: Any, mean: float) -> Career:
    name, look = json.loads(latest)
    skill = Skill(prefix) if (prefix := person.partition(":")[0]) else None
    return Career(person, str(name), int(look), games, int(wins), _number(best), float(mean), skill)


def totals(store: Store, variant: Variant, person: str) -> list[int]:
    """A person's totals in a variant, oldest first."""
    query = "SELECT total FROM results WHERE variant = ? AND person = ? ORDER BY date, game"
    return _rows(store, int, query, variant.key, person)


def running_mean(values: list[int], span: int) -> list[float]:
    """The mean of each value and those before it, `span` at most."""
    means, window = [], 0
    for count, value in enumerate(values, 1):
        window += value - (values[count - 1 - span] if count > span else 0)
        means.append(window / min(count, span))
    return means


def row_means(store: Store, variant: Variant, person: str) -> dict[str, float]:
    query = "SELECT group_concat(points) FROM results WHERE variant = ? AND person = ?"
    (means,) = _rows(store, _means, query, variant.key, person)
    return dict(zip(variant.rules.row_names, means, strict=False))


def _means(lists: str | None) -> list[float]:
    columns = json.loads(f"[{lists or ''}]")
    return [sum(points) / len(points) for points in zip(*columns, strict=True)]


def duels(store: Store, variant: Variant, person: str) -> list[Duel]:
    """A person's record against each rival, the most frequent rival first."""
    better, worse = "<>" if variant.rules.lowest_wins else "><"
    return _rows(
        store,
        Duel,
        f"SELECT other.person, sum(own.total {better} other.total),"
        f" sum(own.total = other.total), sum(own.total {worse} other.total)"
        " FROM results AS own CROSS JOIN results AS other INDEXED BY results_by_game"
        " ON other.game = own.game AND other.person != own.person"
        " WHERE own.variant = ? AND own.person = ?"
        " GROUP BY other.person ORDER BY count(*) DESC, other.person",
        variant.key,
        person,
    )


def new_bests(store: Store, game: Game) -> list[int]:
    """The seats whose total in a finished game beats the best of their earlier games."""
    state, setup = game.state, game.setup
    if not state.finished or setup.lesson or setup.rewound:
        return []
    query = (
        f"SELECT person, {_best(state.rules)} FROM results WHERE variant = ?"
        " AND person IN (SELECT value FROM json_each(?))"
        " AND game IS NOT (SELECT number FROM games WHERE id = ?) GROUP BY person"
    )
    sign, persons, seats = state.rules.sign, people(state), []
    asked = variant_of(state), json.dumps(persons), setup.id
    bests = dict(_rows(store, lambda person, best: (person, _number(best)), query, *asked))
    totals = {each.seat: each.total for each in standings(state)}
    for seat in state.playing:
        best = bests.get(persons[seat])
        beaten = best is not None and sign * totals[seat] > sign * best
        if beaten and not state.seats[seat].player.computer:
            seats.append(seat)
    return seats


def _number(value: Any) -> int | None:
    return None if value is None else int(value)


def _best(rules: Rules) -> str:
    return f"{'min' if rules.lowest_wins else 'max'}(total) FILTER (WHERE NOT rewound)"


def _rows(store: Store, make: Callable[..., T], query: str, *values: object) -> list[T]:
    """What `make` makes of each row. A row that it cannot use is damage that SQLite has missed."""

    def read(connection: Connection) -> list[T]:
        try:
            return [make(*row) for row in connection.execute(query, values)]
        except (ValueError, TypeError, KeyError, Refusal):
            raise Damaged from None

    return store.database.read(read)
