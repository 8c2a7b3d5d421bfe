"""The rules page and the blank sheets tell all that the rule texts do."""

import pytest
from PySide6.QtWidgets import QLabel

from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from gui.games.crazy import instructions
from gui.games.crazy.paper import blank_crazy
from gui.games.pluss.paper import blank_pluss
from gui.kit.i18n import set_language
from tests.engine.solver.positions import OTHER_READINGS
from tests.gui.export.test_papers import pages

CRAZY = """exactly one die falls on the floor|that shows 1 gives 1|nose against the table
the rerolls too|all through every throw|Three threes give 9|keep it there through the rerolls
must reroll twice|25 points. Otherwise 0|42 becomes 24|Otherwise −20|Yodel out loud before
21 or more|Otherwise 1|underneath|write it at Kashlitz|as much minus|shake them under the table
one by one
behind your back|20 points. Otherwise 0|no rerolls|on your left|in your column|feel for the dice
which to reroll|truth or fib|once or twice|twice the sum|from Summa to Crazy|highest total wins"""
PLUSS = """Two to six|Set two aside|aside, and take away its number|aside, and add its number
last die|below zero|pass the dice on|After 5 rounds|highest total wins"""


def rules_page(app):
    app.press("F1")
    shown = (each.text() for each in app.page.findChildren(QLabel) if each.isVisible())
    return " ".join(" ".join(shown).split())


def missing(points, text):
    return [point for point in points.replace("\n", "|").split("|") if point not in text]


@pytest.mark.parametrize(
    ("rules", "blank", "points"),
    [(CrazyRules(), blank_crazy, CRAZY), (PlussRules(), blank_pluss, PLUSS)],
    ids=["crazy", "pluss"],
)
def test_every_point_is_on_the_page_and_on_the_sheet(omkast, rules, blank, points):
    assert missing(points, rules_page(omkast().start(rules.game))) == []
    assert missing(points, pages(blank(rules))[0]) == []


def test_the_page_follows_the_house_rules(omkast):
    app = omkast()
    text = rules_page(app.start(rules=OTHER_READINGS.changed))
    other = "stays there|give 27|five in the rerolls|20 or more|Reroll at most twice"
    assert missing(other, text) == []
    app.press("Esc")
    text = rules_page(app.start(rules={"half": "second"}))
    assert "from Uggle to Crazy" in text
    assert "nose" not in text
    app.press("Esc")
    text = rules_page(app.start(PlussRules.game, rules={"rounds": 3, "winner": "lowest"}))
    assert missing("After 3 rounds|The lowest total wins|small dice for plus", text) == []


@pytest.mark.parametrize("half", ["both", "first", "second"])
@pytest.mark.parametrize("language", ["en", "sv", "nb"])
def test_the_sheet_is_one_page_with_nothing_cut(qapp, language, half):
    rules = CrazyRules(half=half)
    set_language(language)
    [text], last = pages(blank_crazy(rules)), instructions.scoring(rules.rows[-1])
    set_language("en")
    assert last in text
    assert "…" not in text
    assert ("Wonk" in text, "Yap" in text) == (half != "second", half != "first")
