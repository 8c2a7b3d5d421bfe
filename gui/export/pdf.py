"""The protocol on paper: filled in from a game, or blank to play on."""

from PySide6.QtCore import QRectF

from engine.crazy.rows import SNURR, SUMMA
from engine.crazy.rules import CrazyRules
from engine.dice import UNTHROWN
from engine.pluss.rules import PlussRules
from engine.record import Record
from gui.export.contents import Protocol, protocol
from gui.games.pluss.figures import draw_blank, draw_dice_sum, draw_number_line
from gui.kit.canvas import LEFT, RIGHT, Canvas
from gui.kit.i18n import number, tr
from gui.paper.grid import Grid, GridRow
from gui.paper.pages import BODY, INK, Block, Paper, Passage, entry, heading
from gui.words.crazy import derived_rule_line, rule_line
from gui.words.house_rules import rules_line

_COLUMNS = 6


def protocol_paper(record: Record) -> Paper:
    game = protocol(record)
    crowded = game.numbered and len(game.players) > _COLUMNS
    passages = [Passage([heading(game.outcome)])] if game.outcome else []
    passages += (_by_player(game) if crowded else _by_row(game)).passages()
    if game.teams:
        members = [line for team, names in game.teams for line in entry(team, names.split(", "))]
        passages.append(Passage(members, heading(tr("Teams"))))
    return Paper(game.title, game.house_rules, passages, game.date)


def _shown(value: int | None) -> str:
    return "" if value is None else number(value)


def _by_row(game: Protocol) -> Grid:
    rows = [
        GridRow(line.name, list(map(_shown, line.values)), line.name == SUMMA) for line in game.rows
    ]
    rows += [
        GridRow(line.name, list(map(_shown, line.values)), True, starred=game.winners)
        for line in game.totals
    ]
    corner = tr("Round") if game.numbered else ""
    return Grid(corner, game.players, rows, 128, 38 if len(rows) <= 20 else 28, _COLUMNS)


def _by_player(game: Protocol) -> Grid:
    """A class reads best as a list, with the rounds across."""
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


def blank_crazy(rules: CrazyRules) -> Paper:
    thrown = {row.name: rule_line(row) for row in rules.rows}
    blank = [""] * 5
    rows = [
        GridRow(name, blank, name in (SUMMA, SNURR), thrown.get(name) or derived_rule_line(name))
        for name in rules.row_names
    ]
    rows.append(GridRow(tr("Total"), blank, True, tr("The rows from Summa down, added up.")))
    grid = Grid(tr("Name"), blank, rows, 262, 44)
    return Paper(rules.title, rules_line(rules), grid.passages())


def blank_pluss(rules: PlussRules) -> Paper:
    """As many players' columns as fill a page, over a number line."""
    line = Block(64, draw_number_line)
    one = [*map(_blank_round, rules.row_names), Block(36, _draw_blank_total)]
    name = Block(44, _draw_name_line)
    height = name.height + sum(block.height for block in one) + 18
    players = max(1, int((BODY.height() - line.height) // height))
    passages = [*[Passage(one, name)] * players, Passage([line])]
    goal = tr(
        "Throw five dice and set two aside. Then throw the rest, and set one aside each time."
    )
    return Paper(rules.title, f"{goal}\n{rules_line(rules)}", passages)


def _draw_name_line(canvas: Canvas, rect: QRectF) -> None:
    words = QRectF(rect.left(), rect.top() + 6, 70, 28)
    canvas.text(words, tr("Name"), 17, INK.table, bold=True, align=LEFT)
    draw_blank(canvas, QRectF(words.right(), words.top(), rect.width() - 70, 24))


def _blank_round(name: str) -> Block:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        words = QRectF(rect.left(), rect.top(), 130, rect.height())
        canvas.text(words, f"{tr('Round')} {name}", 15, INK.ink_soft, align=LEFT)
        draw_dice_sum(canvas, rect.left() + 150, rect.center().y(), 48, UNTHROWN)

    return Block(60, draw)


def _draw_blank_total(canvas: Canvas, rect: QRectF) -> None:
    box = QRectF(rect.left() + 566, rect.top() + 4, 85, rect.height())
    canvas.text(box.translated(-100, 0), tr("Total"), 17, INK.ink, bold=True, align=RIGHT)
    canvas.box(box, 8, INK.paper, INK.table, 1.6)
