"""The score sheet in words, as every export has it."""

from dataclasses import dataclass

from engine.record import Record
from engine.sheet import Scoresheet
from engine.state import State
from gui.games.registry import ui_of
from gui.kit.i18n import listing, tr
from gui.words.dates import played_on
from gui.words.sums import total_name


@dataclass(frozen=True)
class Line:
    """One row of the sheet."""

    name: str
    values: list[int | None]
    """One for each player; None where nothing is written, or a total is still owed."""
    strong: bool
    """It is a sum of the rows above it, and is set in bold."""


@dataclass(frozen=True)
class Contents:
    """All that an export shows of a game, in the current language."""

    title: str
    date: str
    house_rules: str
    outcome: str
    players: list[str]
    winners: set[int]
    """Their columns, from 0."""
    rows: list[Line]
    totals: list[Line]
    """The total, and the place unless rankings are hidden."""
    teams: list[tuple[str, str]]
    """Each team's name and members."""
    numbered: bool
    """The rows are rounds, with numbers for names."""


def contents(record: Record, end: State | None = None) -> Contents:
    """Collect what an export shows. Pass the last state as `end`, if known, to save a replay."""
    sheet = Scoresheet.of(record, end)
    state, names, order = sheet.state, sheet.names, sheet.state.order
    won = sheet.winners if sheet.places else []
    subtotal_row = next(iter(state.rules.sum_rows), None)
    totals = [Line(total_name(state.rules), [sheet.total(seat) for seat in order], strong=True)]
    if sheet.places:
        totals.append(Line(tr("Place"), [sheet.places[seat] for seat in order], strong=True))
    return Contents(
        title=state.rules.title,
        date=played_on(record),
        house_rules=ui_of(state.rules).words.rules_line(state.rules),
        outcome=_outcome(state, [names[seat] for seat in won]),
        players=[
            tr("{name} (left)", name=names[seat]) if state.seats[seat].left else names[seat]
            for seat in order
        ],
        winners={column for column, seat in enumerate(order) if seat in won},
        rows=[
            Line(row, [sheet.cells(seat).get(row) for seat in order], row == subtotal_row)
            for row in sheet.rows
        ],
        totals=totals,
        teams=[
            (names[seat], ", ".join(member.name for member in members))
            for seat in order
            if (members := state.seats[seat].player.members)
        ],
        numbered=state.rules.numbered,
    )


def _outcome(state: State, won: list[str]) -> str:
    if not state.finished:
        return tr("The game is not finished")
    if len(won) > 4:
        return tr("{count} players share first place", count=len(won))
    if len(won) > 1:
        return tr("Winners: {names}", names=listing(won))
    return tr("Winner: {name}", name=won[0]) if won else ""
