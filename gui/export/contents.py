"""What every export of a game says, whatever its format."""

from dataclasses import dataclass
from datetime import date, datetime

from engine.crazy.rules import CrazyRules
from engine.record import Record
from engine.standings import standings, winners
from engine.state import State
from gui.kit.i18n import listing, tr
from gui.words.house_rules import rules_line
from gui.words.players import names


@dataclass(frozen=True)
class Line:
    name: str
    values: list[int | None]
    """One for each player."""


@dataclass(frozen=True)
class Protocol:
    title: str
    date: str
    house_rules: str
    outcome: str
    players: list[str]
    winners: set[int]
    rows: list[Line]
    totals: list[Line]
    """The total, and the place unless rankings are hidden."""
    teams: list[tuple[str, str]]
    """Each team's name and members."""
    numbered: bool
    """The rows are rounds, with numbers for names."""


def protocol(record: Record) -> Protocol:
    state = record.replay()
    called, order = names(state), state.order
    ranked = (
        state.finished and len(order) > 1 and not (record.lesson and record.lesson.hide_ranking)
    )
    won = winners(state) if ranked else []
    columns = [state.column(seat) for seat in order]
    numbered = not isinstance(state.rules, CrazyRules)
    shown = state.rules.row_names[: state.rounds if numbered else None]
    totals = [Line(tr("Total"), [state.total(seat) for seat in order])]
    if ranked:
        places = {each.seat: each.place for each in standings(state)}
        totals.append(Line(tr("Place"), [places[seat] for seat in order]))
    return Protocol(
        title=state.rules.title,
        date=played_on(record),
        house_rules=rules_line(state.rules),
        outcome=_outcome(state, [called[seat] for seat in won]),
        players=[
            tr("{name} (left)", name=called[seat]) if state.seats[seat].left else called[seat]
            for seat in order
        ],
        winners={column for column, seat in enumerate(order) if seat in won},
        rows=[Line(name, [column.get(name) for column in columns]) for name in shown],
        totals=totals,
        teams=[
            (called[seat], ", ".join(member.name for member in members))
            for seat in order
            if (members := state.seats[seat].player.members)
        ],
        numbered=numbered,
    )


def _outcome(state: State, won: list[str]) -> str:
    if not state.finished:
        return tr("The game is not finished")
    if len(won) > 4:
        return tr("{count} players share first place", count=len(won))
    if len(won) > 1:
        return tr("Winners: {names}", names=listing(won))
    return tr("Winner: {name}", name=won[0]) if won else ""


def played_on(record: Record) -> str:
    return written_date(datetime.fromisoformat(record.date)) if record.date else ""


def written_date(day: date) -> str:
    return tr("{year}-{month}-{day}", year=day.year, month=f"{day:%m}", day=f"{day:%d}")
