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
from gui.coach.accounts import AccountLine
from gui.coach.review_page import ReviewPage
from gui.kit.widgets import Picture
from tests.engine.solver.positions import record_of


@pytest.fixture
def reviewed(qtbot, show):
    def opened(record):
        page = show(ReviewPage, record)
        assert "Going through the game…" in texts(page)
        qtbot.waitUntil(lambda: bool(lines(page)), timeout=60_000)
        for picture in page.findChildren(Picture):
            picture.grab()
        return page

    return opened


def lines(page):
    return [line for line in page.findChildren(AccountLine) if line.isVisible()]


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


def test_a_mistake_is_shown_with_the_better_move(reviewed):
    shown = texts(reviewed(typed(CrazyRules(), "throw 1 1 4 4 (2)", "throw 3 . . . .", "score")))
    assert "<b>Bo</b>: costliest choices" in shown
    assert "Chosen: keep 1, 4 and 4; leave the floor die" in shown
    assert {"Better: keep 1 and 1", "Chosen: stop"} <= set(shown)
    assert "Chance to win" not in shown


def test_a_pick_costs_whole_points(reviewed):
    moves = "throw 6 5 4 2 3", "aside 1 3", "throw . 1 . 1 1", "aside 2", "throw . . . 4 4"
    shown = texts(reviewed(typed(PlussRules(), *moves, "aside 5", "throw . . . 1 .", "score")))
    assert {"Round 1, throw 1: cost 1 point", "Better: take 5 and 6"} <= set(shown)


def test_playing_to_win_is_praised_not_blamed(qtbot, reviewed):
    page, shown = reviewed(record_of(CrazyRules(), [Skill.PERFECT] * 2, 9)), []
    for place in range(2):
        qtbot.mouseClick(lines(page)[place], Qt.MouseButton.LeftButton)
        assert "No mistakes to show. Well played!" in texts(page)
        shown += texts(page)
    assert any(text.endswith("That is no mistake.") for text in shown)


def test_typed_dice_earn_neither_praise_nor_blame(reviewed):
    shown = texts(reviewed(typed(CrazyRules(), "final 1 2 3 4", "score", real_dice=True)))
    assert any(text.startswith("1 turn is not judged") for text in shown)
    assert "No mistakes to show. Well played!" not in shown


def test_any_of_thirty_can_be_picked_by_key_and_stays_in_view(qtbot, reviewed):
    page = reviewed(record_of(PlussRules(rounds=2), [Skill.EASY] * 30, 2))
    name = lines(page)[20].caption
    qtbot.keyClick(lines(page)[20], Qt.Key.Key_Space)
    assert f"{name}: costliest choices" in texts(page)
    (picked,) = (line for line in lines(page) if line.isChecked())
    assert picked.visibleRegion().boundingRect() == picked.rect()


def test_a_lesson_without_ranking_gets_no_order_and_no_chart(reviewed):
    record = record_of(PlussRules(), [Skill.EASY] * 4, 1)
    page = reviewed(replace(record, lesson=Lesson(hide_ranking=True)))
    assert [line.caption for line in lines(page)] == ["P0", "P1", "P2", "P3"]
    assert "Chance to win" not in texts(page)
