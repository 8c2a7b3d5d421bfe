"""The family's records: finished games only, and none from a lesson."""

import json
from dataclasses import dataclass
from typing import Any

from engine.game import Game
from engine.players import Skill
from engine.record_format import rules_from_json
from engine.state import Rules
from engine.store.history import refresh
from engine.store.store import Store
from engine.store.summaries import people, variant_of


@dataclass(frozen=True)
class Variant:
    """Rules and a number of rounds. Totals are compared only within one."""

    key: str
    rules: Rules
    rounds: int
    games: int


@dataclass(frozen=True)
class Career:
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

    @property
    def computer(self) -> Skill | None:
        skill = self.person.partition(":")[0]
        return Skill(skill) if skill else None


@dataclass(frozen=True)
class Duel:
    """How one person has done against `rival`, in the games that both finished."""

    rival: str
    ahead: int
    level: int
    behind: int


def variants(store: Store) -> list[Variant]:
    """Those that have been played, the most played first."""
    refresh(store)
    rows = _rows(
        store,
        "SELECT variant, count(DISTINCT game) AS games FROM results"
        " GROUP BY variant ORDER BY games DESC, variant",
    )
    return [_variant(key, games) for key, games in rows]


def _variant(key: str, games: int) -> Variant:
    game, changed, rounds = json.loads(key)
    return Variant(key, rules_from_json(game, changed), rounds, games)


def careers(store: Store, variant: Variant) -> list[Career]:
    """Those with most games first, and people before computers."""
    rows = _rows(
        store,
        f"SELECT person, count(*) AS games, sum(won), {_best(variant.rules)}, avg(total)"
        " FROM results WHERE variant = ? GROUP BY person ORDER BY games DESC, person",
        variant.key,
    )
    latest = (
        "SELECT name, look FROM results WHERE variant = ? AND person = ?"
        " ORDER BY date DESC, game DESC LIMIT 1"
    )
    found = []
    for person, *figures in rows:
        name, look = _rows(store, latest, variant.key, person)[0]
        found.append(Career(person, name, look, *figures))
    return sorted(found, key=lambda career: career.computer is not None)


def totals(store: Store, variant: Variant, person: str) -> list[int]:
    """Oldest first."""
    query = "SELECT total FROM results WHERE variant = ? AND person = ? ORDER BY date, game"
    return [total for (total,) in _rows(store, query, variant.key, person)]


def running_mean(values: list[int], span: int) -> list[float]:
    """The mean of each value and those before it, `span` at most."""
    means, window = [], 0
    for count, value in enumerate(values, 1):
        window += value - (values[count - 1 - span] if count > span else 0)
        means.append(window / min(count, span))
    return means


def row_means(store: Store, variant: Variant, person: str) -> dict[str, float]:
    query = "SELECT group_concat(points) FROM results WHERE variant = ? AND person = ?"
    found = _rows(store, query, variant.key, person)[0][0]
    if not found:
        return {}
    columns = json.loads(f"[{found}]")
    means = (sum(points) / len(points) for points in zip(*columns, strict=True))
    return dict(zip(variant.rules.row_names, means, strict=False))


def duels(store: Store, variant: Variant, person: str) -> list[Duel]:
    """The most frequent rival first."""
    better, worse = "<>" if variant.rules.lowest_wins else "><"
    rows = _rows(
        store,
        f"SELECT other.person, sum(own.total {better} other.total),"
        f" sum(own.total = other.total), sum(own.total {worse} other.total)"
        " FROM results AS own CROSS JOIN results AS other INDEXED BY results_by_game"
        " ON other.game = own.game AND other.person != own.person"
        " WHERE own.variant = ? AND own.person = ?"
        " GROUP BY other.person ORDER BY count(*) DESC, other.person",
        variant.key,
        person,
    )
    return [Duel(*row) for row in rows]


def new_bests(store: Store, game: Game) -> list[int]:
    """The seats whose total in a finished game beats the best of their earlier games."""
    state, setup = game.state, game.setup
    if not state.finished or setup.lesson or setup.rewound:
        return []
    query = (
        f"SELECT {_best(state.rules)} FROM results WHERE variant = ? AND person = ?"
        " AND game IS NOT (SELECT number FROM games WHERE id = ?)"
    )
    sign, persons, seats = -1 if state.rules.lowest_wins else 1, people(state), []
    for seat in state.playing:
        best = _rows(store, query, variant_of(state), persons[seat], setup.id)[0][0]
        beaten = best is not None and sign * state.total(seat) > sign * best
        if beaten and not state.seats[seat].player.computer:
            seats.append(seat)
    return seats


def _best(rules: Rules) -> str:
    return f"{'min' if rules.lowest_wins else 'max'}(total) FILTER (WHERE NOT rewound)"


def _rows(store: Store, query: str, *values: object) -> list[Any]:
    return store.database.read(lambda tables: tables.execute(query, values).fetchall())
