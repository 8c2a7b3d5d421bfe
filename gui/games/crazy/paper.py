"""Crazy's blank score sheet, which holds the whole of the rules."""

from collections.abc import Callable

from engine.crazy.rules import CrazyRules
from engine.rules import Value
from gui.games.crazy import instructions
from gui.games.crazy.words import CrazyWords
from gui.kit.controls import Choice
from gui.kit.i18n import tr
from gui.kit.widgets import Part, label
from gui.paper.grid import Grid, GridRow
from gui.paper.pages import Paper
from gui.paper.printable import Printable

PLAYERS = 4
RULES_WIDTH = 394
"""The width of the rows' names and rules. It leaves each player a column 19 mm wide."""
NOTE_SIZES = 14, 13, 12, 11, 10, 9
"""The font sizes to try for the rules, the largest first."""


class BlankSheet(Printable):
    rules = CrazyRules()

    def name(self) -> str:
        return tr("Score sheet for {game}", game=CrazyRules.title)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def set_half(half: Value) -> None:
            self.rules = self.rules.with_rule("half", half)
            repaint()

        question, answers = CrazyWords().house_rules()["half"]
        about = label(tr("For four players, with all the rules and stunts."), tone="soft")
        return [about, Choice(question, answers, self.rules.half, set_half)]

    def paper(self) -> Paper:
        return blank_crazy(self.rules)


def blank_crazy(rules: CrazyRules) -> Paper:
    """Make the sheet, in the largest print that keeps it to one page."""
    thrown = {
        row.name: f"{instructions.stunt(row)} {instructions.scoring(row)}".strip()
        for row in rules.rows
    }
    blank = [""] * PLAYERS
    rows = [
        GridRow(name, blank, name in rules.sum_rows, thrown.get(name) or instructions.derived(name))
        for name in rules.row_names
    ]
    rows.append(GridRow(tr("Total"), blank, True, instructions.winning(rules)))
    house_rules = CrazyWords().rules_line(rules)
    for size in NOTE_SIZES:
        grid = Grid(tr("Name"), blank, rows, RULES_WIDTH, 560 / len(rows), note_size=size)
        paper = Paper(rules.title, instructions.basics(), grid.passages(), house_rules)
        if paper.page_count == 1:
            break
    return paper
