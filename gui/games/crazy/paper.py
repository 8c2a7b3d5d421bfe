"""Crazy's blank score sheet."""

from collections.abc import Callable

from engine.crazy.rules import CrazyRules
from gui.games.crazy.words import CrazyWords, derived_rule_line, rule_line
from gui.kit.i18n import tr
from gui.kit.widgets import Part, label
from gui.paper.grid import Grid, GridRow
from gui.paper.pages import Paper
from gui.paper.printable import Printable


class BlankSheet(Printable):
    def name(self) -> str:
        return tr("Score sheet for {game}", game=CrazyRules.title)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        return [label(tr("For five players, with each row’s rule."), tone="soft")]

    def paper(self) -> Paper:
        return blank_crazy(CrazyRules())


def blank_crazy(rules: CrazyRules) -> Paper:
    thrown = {row.name: rule_line(row) for row in rules.rows}
    blank = [""] * 5
    rows = [
        GridRow(name, blank, name in rules.sum_rows, thrown.get(name) or derived_rule_line(name))
        for name in rules.row_names
    ]
    rows.append(GridRow(tr("Total"), blank, True, tr("The rows from Summa down, added up.")))
    grid = Grid(tr("Name"), blank, rows, 262, 44)
    return Paper(rules.title, CrazyWords().rules_line(rules), grid.passages())
