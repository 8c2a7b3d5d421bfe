from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from engine.crazy.rules import CrazyRules
from engine.notation import parse_move
from engine.players import Player, Skill
from engine.pluss.rules import PlussRules
from engine.record import Lesson, Record
from engine.solver.review import review
from gui.coach.luck_and_skill import LuckAndSkillLine
from gui.coach.review_page import ReviewPage
from gui.kit.controls import Button, Choice, Switch
from gui.kit.widgets import Picture
from tests.engine.solver.positions import record_of


@pytest.fixture
def reviewed(qtbot, show):
    def opened(record, numbers=True):
        page = show(ReviewPage, record, review(record))
        if numbers:
            qtbot.mouseClick(page.findChild(Switch), Qt.MouseButton.LeftButton)
            qtbot.wait(1)
        for picture in page.findChildren(Picture):
            picture.grab()
        return page

    return opened


def lines(page):
    return [line for line in page.findChildren(LuckAndSkillLine) if line.isVisible()]


def texts(page):
    shown = (each for each in page.findChildren(QWidget) if each.isVisible())
    return [each.text() if isinstance(each, QLabel) else each.accessibleName() for each in shown]


def typed(rules, *moves, **settings):
    return Record(rules, (Player("<b>Bo</b>"),), tuple(map(parse_move, moves)), **settings)


@pytest.mark.parametrize("rules", [CrazyRules(), PlussRules(winner="lowest")], ids=str)
def test_every_sum_adds_up_as_shown(reviewed, rules):
    record = record_of(rules, [Skill.EASY] * 4, 1, {5: "join Siri", 12: "leave 2"})
    page, end = reviewed(record), record.replay()
    totals = []
    for line in lines(page):
        *terms, total = (
            Decimal(each.replace("−", "-").replace(" ", "").strip("=")) for each in line.figures
        )
        assert sum(terms) == total
        totals.append(total)
    assert sorted(totals) == sorted(map(end.total, range(5)))
    assert lines(page)[-1].caption == "P1 (left)"
    assert ("Chance to win (an estimate)" in texts(page)) == (rules == CrazyRules())


def test_decimals_and_the_chart_wait_for_a_click(reviewed):
    page = reviewed(record_of(PlussRules(), [Skill.EASY] * 2, 1), numbers=False)
    assert not lines(page)
    assert "Chance to win" not in texts(page)


def test_praise_comes_first_and_a_tip_has_its_reason(reviewed):
    moves = "throw 1 1 4 4 (2)", "throw . . 1 3 3", "throw 3 . . . .", "score"
    shown = texts(reviewed(typed(CrazyRules(), *moves)))
    assert shown.index("What went well for <b>Bo</b>") < shown.index("Tips for next time")
    assert "Found the best choice 1 time." in shown
    tip = shown.index("Spel, throw 2")
    assert [shown[tip + line] for line in (2, 3, 5, 6)] == [
        "Chosen: keep 1, 1, 3 and 3",
        "After rerolling you may have about 2 points.",
        "Try: keep 1, 1 and 1",
        "After rerolling you may have about 3 points.",
    ]
    assert "Chance to win" not in shown
    assert not any("cost " in text for text in shown)


def test_a_pick_is_told_as_its_sum(reviewed):
    moves = "throw 6 5 4 2 3", "aside 1 3", "throw . 1 . 1 1", "aside 2", "throw . . . 4 4"
    shown = texts(reviewed(typed(PlussRules(), *moves, "aside 5", "throw . . . 1 .", "score")))
    why = "6 + 5 = 11\nIt is plus now, so big is best."
    assert {"6 + 4 = 10", "Try: take 5 and 6", why, "That turn gave 12 points."} <= set(shown)


def test_playing_to_win_is_praised_not_blamed(qtbot, reviewed):
    page, shown = reviewed(record_of(CrazyRules(), [Skill.PERFECT] * 2, 9)), []
    for place in range(2):
        qtbot.mouseClick(lines(page)[place], Qt.MouseButton.LeftButton)
        assert {"No tips needed. Well played!", "The best choice, every time!"} <= set(texts(page))
        shown += texts(page)
    assert "Gave up points for a better chance to win. Clever!" in shown
    assert any(text.startswith("A clever choice: ") for text in shown)


def test_typed_dice_earn_neither_praise_nor_blame(reviewed):
    shown = texts(reviewed(typed(CrazyRules(), "final 1 2 3 4", "score", real_dice=True)))
    assert any(text.startswith("1 turn is not judged") for text in shown)
    assert "No tips needed. Well played!" not in shown
    assert "Joined in for 1 turn." in shown


def test_any_of_thirty_can_be_picked_by_key_and_stays_in_view(qtbot, reviewed):
    page = reviewed(record_of(PlussRules(rounds=2), [Skill.EASY] * 30, 2), numbers=False)
    (button,) = (each for each in page.findChildren(Button) if each.caption == "P20")
    qtbot.keyClick(button, Qt.Key.Key_Space)
    (title,) = (each for each in page.findChildren(QLabel) if each.text().endswith("for P20"))
    qtbot.waitUntil(lambda: title.visibleRegion().boundingRect() == title.rect())


def test_a_lesson_without_ranking_gets_no_order_and_no_chart(reviewed):
    record = record_of(PlussRules(), [Skill.EASY] * 4, 1)
    page = reviewed(replace(record, lesson=Lesson(hide_ranking=True)), numbers=False)
    assert [each.caption for each in page.findChild(Choice).findChildren(Button)] == [
        *("P0", "P1", "P2", "P3")
    ]
    assert page.findChild(Switch) is None  # A lesson's review has no table of luck.
    assert "Chance to win" not in texts(page)
