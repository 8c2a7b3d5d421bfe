"""A game's protocol on paper."""

from engine.record import Record
from engine.state import State
from gui.export.contents import Contents, contents
from gui.kit.i18n import number, tr
from gui.paper.grid import Grid, GridRow
from gui.paper.pages import Paper, Passage, heading, named_list

_COLUMNS = 6


def protocol_paper(record: Record, end: State | None = None) -> Paper:
    game = contents(record, end)
    crowded = game.numbered and len(game.players) > _COLUMNS
    passages = [Passage([heading(game.outcome)])] if game.outcome else []
    passages += (_by_player(game) if crowded else _by_row(game)).passages()
    if game.teams:
        members = [
            line for team, names in game.teams for line in named_list(team, names.split(", "))
        ]
        passages.append(Passage(members, heading(tr("Teams"))))
    return Paper(game.title, game.house_rules, passages, game.date)


def _shown(value: int | None) -> str:
    return "" if value is None else number(value)


def _by_row(game: Contents) -> Grid:
    """The usual protocol, with a column for each player."""
    rows = [GridRow(line.name, list(map(_shown, line.values)), line.strong) for line in game.rows]
    rows += [
        GridRow(line.name, list(map(_shown, line.values)), True, starred=game.winners)
        for line in game.totals
    ]
    corner = tr("Round") if game.numbered else ""
    return Grid(corner, game.players, rows, 128, 38 if len(rows) <= 20 else 28, _COLUMNS)


def _by_player(game: Contents) -> Grid:
    """The protocol with a line for each player and the rounds across, which suits a class."""
    lines = [*game.rows, *game.totals]
    totals = range(len(game.rows), len(lines))
    rows = [
        GridRow(
            name,
            [_shown(line.values[player]) for line in lines],
            starred=totals if player in game.winners else (),
        )
        for player, name in enumerate(game.players)
    ]
    return Grid(tr("Round"), [line.name for line in lines], rows, 170, 26, 12, totals)
