import io
from dataclasses import replace

import openpyxl
import pypdf
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from engine.classroom.practice import sheets
from engine.classroom.report import report
from engine.players import Level, Player
from engine.record import Lesson
from gui.classroom import report_tables
from gui.classroom.practice_sheets import practice_paper
from gui.classroom.report_grid import ReportGrid
from gui.classroom.report_page import ReportPage, open_report
from gui.classroom.report_paper import report_paper
from gui.classroom.report_spreadsheet import report_spreadsheet
from gui.classroom.report_words import remarks, sentences
from gui.kit.i18n import number
from gui.words.sums import expression
from tests.made_up_class import (
    ACROSS,
    CLASS,
    NAMES,
    PLAIN,
    UNDER,
    class_report,
    game,
    said,
    sums,
    teach,
)

pytestmark = pytest.mark.usefixtures("qapp")


def plain(text):
    return " ".join(text.split())


def pages(paper):
    return [plain(page.extract_text()) for page in pypdf.PdfReader(io.BytesIO(paper.pdf())).pages]


def opened(app, weeks, **how):
    window = app.window
    teach(window.store, weeks, **how)
    open_report(window.stack, window.store, window.projector, window.preferences, CLASS.id)
    QApplication.processEvents()
    return app


def shown(app, kind):
    return [each for each in app.page.findChildren(kind) if each.isVisible()]


def labels(app):
    return plain(" ".join(each.text() for each in shown(app, QLabel)))


def test_three_sentences():
    weak, strong = sums(PLAIN, 5, 5) + sums(ACROSS, 1, 8), sums(PLAIN, 5, 5) + sums(ACROSS, 5, 7)
    found = class_report(game(0, Åsa=strong, Bo=weak, Ida=sums(UNDER, 1, 2)))
    assert [plain(each) for each in sentences(found)] == [
        "The class is sure of simple adding (100% right).",
        "It has trouble with crossing ten (40% right).",
        "Bo may need a hand; 1 pupil has answered too few sums to tell.",
    ]


def test_too_few_answers_are_owned_up_to_and_marked_nowhere():
    found = class_report(game(0, Åsa=sums(ACROSS, 1, 2), Bo=[said(8, 5, 12)] * 7))
    assert sentences(found) == (
        "There are too few answers yet to say what the class can do.",
        "It is too early to say what it finds hard.",
        "No pupil has answered enough sums yet to tell who needs a hand.",
    )
    for table in (report_tables.by_week(found), report_tables.by_kind(found)):
        assert not any(each.marked for line in table.lines for each in (line, *line.cells))
        assert not any(line.text for line in table.lines)


def test_a_game_of_three_is_not_called_the_class():
    found = report([game(0, **{name: sums(ACROSS, 1, 8) for name in "ABC"})])
    assert sentences(found) == (
        "Only some pupils have answered, so this says nothing of the class as a whole.",
        "Each pupil’s own answers are in the table.",
        "A, B and C may need a hand.",
    )
    assert [line.name for line in report_tables.by_week(found).lines] == ["A", "B", "C"]


def test_a_kind_that_is_hard_is_not_said_to_go_best():
    found = class_report(game(0, Åsa=sums(ACROSS, 2, 6), Bo=sums(ACROSS, 2, 6)))
    assert sentences(found)[0] == "The class is not yet sure of any kind of sum."


def test_the_switch_in_the_classroom_lets_the_warm_up_go_below_zero(classroom):
    app = classroom(["Ida", "Bo"])
    app.click("Other ways", "More choices", "Ask sums that go below zero", "Back")
    app.click("Teacher’s report", "Start a warm-up")
    assert any(step.below_zero for step in app.page.sums)


def test_a_kind_that_was_hardly_asked_is_not_passed_as_easy():
    assert sentences(class_report(game(0, Åsa=sums(PLAIN, 10, 10))))[1:] == (
        "Nothing stands out as hard, but there are too few answers on simple subtracting "
        "and crossing ten.",
        "Nobody is clearly behind.",
    )


def test_a_long_list_of_names_is_cut_short():
    found = class_report(game(0, **{name: sums(PLAIN, 0, 8) for name in "ABCDEFGH"}))
    assert sentences(found)[2] == "A, B, C, D, E and 3 others may need a hand."


def test_a_pattern_comes_with_its_evidence():
    found = class_report(game(0, Bo=[*sums(PLAIN, 6, 6), said(8, 5, 12), said(12, -4, 9)]))
    assert (
        plain(remarks(found.pupils[0], found))
        == "Seems to count the starting number (2 times). Latest: 12 − 4 = 8 (answered 9)."
    )


def test_the_report_opens_at_the_latest_weeks(omkast):
    app = opened(omkast(), 8, pupils=4, rounds=1)
    assert "Noah" in labels(app)
    assert "“Everyone plays” records no pupil’s answers" in labels(app)
    assert app.page.projected() is None

    def headings():
        return shown(app, ReportGrid)[0].table.headings

    assert headings() == [f"Week {week}" for week in range(38, 44)]
    app.click("All games")
    assert len(headings()) == 8
    assert "8 games" in labels(app)
    app.click("The latest game")
    assert headings() == ["Week 43"]
    app.click("Kinds of sum")
    assert headings() == ["Adding", "Subtracting", "Crossing ten"]
    app.click("Missed sums")
    assert "(answered" in shown(app, ReportGrid)[0].table.lines[2].text


@pytest.mark.parametrize(("lang", "large"), [("sv", False), ("nb", True)])
def test_the_keys_reach_the_last_pupil_with_the_headings_in_view(omkast, lang, large):
    app = opened(omkast(lang=lang, large_text=large, size=(1024, 768)), 1, teams=6)
    [grid], [area] = shown(app, ReportGrid), shown(app, QScrollArea)
    for _ in range(12):
        if not grid.hasFocus():
            app.press("Tab")
    app.press(*["PgDown"] * 12)
    assert grid.currentRow() == 28
    assert area.widget().width() <= area.viewport().width()
    top = grid.horizontalHeader().mapTo(area, QPoint()).y()
    last = grid.viewport().mapTo(area, grid.visualItemRect(grid.item(28, 0)).center()).y()
    assert 0 <= top < last < area.height()


def test_many_weeks_open_at_the_latest_with_no_column_cut(omkast):
    app = opened(omkast(size=(1024, 768)), 12, pupils=2, rounds=1)
    app.click("All games")
    [grid] = shown(app, ReportGrid)
    assert grid.columnViewportPosition(grid.columnAt(0)) == 0 < grid.columnAt(0)
    assert grid.columnAt(grid.viewport().width() - 1) == 12


def test_a_screen_reader_finds_names_weeks_and_figures(omkast):
    app = opened(omkast(), 1, pupils=3, rounds=1)
    table = QAccessible.queryAccessibleInterface(shown(app, ReportGrid)[0])
    read = [table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())]
    assert table.role() == QAccessible.Role.Table
    assert "Week 36" in read
    assert read[read.index("Noah") + 1].endswith(" of 4")


def test_after_everyone_plays_it_says_why_it_is_empty_and_offers_the_other_games(omkast):
    app = omkast()
    teach(app.window.store, 1, pupils=3, rounds=1)
    app.start("pluss-og-minus", ["3B"], lesson=Lesson(CLASS.id, everyone=True))
    app.window.pages.report()
    assert "on the mountain record no pupil’s answers" in labels(app)
    assert app.button("Start a warm-up")
    assert not shown(app, ReportGrid)
    app.click("All games")
    assert shown(app, ReportGrid)


def test_a_game_outside_any_class_has_a_report(omkast):
    moves = ["throw 6 5 1 1 1", "aside 1 2", "answer 10"]
    app = omkast().start("pluss-og-minus", [Player("<b>Bo", level=Level.PAPER)], moves)
    app.window.pages.report()
    [line] = shown(app, ReportGrid)[0].table.lines
    assert (line.name, line.cells[0].text) == ("<b>Bo", "0 of 1")


def test_the_report_on_paper():
    missed = [said(11, -2, 10)] * 2
    text = " ".join(pages(report_paper(class_report(game(0, Bo=sums(PLAIN, 6, 6) + missed)), "3B")))
    assert text.index("too few answers") < text.index("Week 36") < text.index("Bo 6 of 8")
    assert "Bo 6 of 6 – 0 of 2" in text
    assert "count the starting number (2 times)" in text
    assert "11 − 2 = 9 (answered 10)" in text
    assert "11 − 2 = 9 (missed 2 times)" in text


def test_each_pupil_has_a_page_and_the_key_fits_it():
    found = class_report(
        game(0, Åsa=sums(ACROSS, 0, 9), Bo=[*sums(PLAIN, 1, 1), said(3, -5, 2), said(1, -4, 3)])
    )
    made = sheets(found, 1, below_zero=True)
    *own, key = pages(practice_paper(made, "3B"))
    for sheet, text, other in zip(made, own, ("Bo", "Åsa"), strict=True):
        assert sheet.name in text
        assert other not in text
        assert all(f"{expression(step.terms)} =" in text for step in sheet.sums)
        assert " ".join([sheet.name, *(number(step.result) for step in sheet.sums)]) in key
    assert "−5" not in own[0]
    assert "−5 −4 −3 −2 −1 0 1" in own[1]
    assert "minus sign" in own[1]


def test_worksheets_for_all_or_for_one_are_private_and_go_with_the_report(omkast):
    app = opened(omkast(), 1, teams=6)
    app.click("A worksheet for each pupil")
    assert not app.page.public
    assert app.page.paper().page_count == len(NAMES.split()) + 1
    app.click("Liam")
    before = pages(app.page.paper())
    app.click("New sums")
    after = pages(app.page.paper())
    assert len(after) == 2
    assert "Liam" in after[0]
    assert after != before
    app.press("Escape")
    assert isinstance(app.page, ReportPage)
    app.click("A worksheet for each pupil")
    app.window.store.classes.delete_pupil(CLASS.id, "Liam")
    QApplication.processEvents()
    assert app.window.stack.pages == []


def test_the_spreadsheet_has_counts_as_numbers_and_names_as_text():
    found = class_report(game(0, **{"=1+1": sums(PLAIN, 7, 10), "007": sums(ACROSS, 2, 2)}))
    book = openpyxl.load_workbook(io.BytesIO(report_spreadsheet(found)))
    assert book.sheetnames == ["Week by week", "Kinds of sum", "Missed sums"]
    rows = [row[:3] for row in book["Kinds of sum"].iter_rows(max_row=4, values_only=True)]
    assert rows == [
        ("Name", "Adding: right", "Adding: asked"),
        ("The whole class", 7, 10),
        ("=1+1", 7, 10),
        ("007", None, None),
    ]
    assert {cell.data_type for sheet in book for cell in sheet["A"] if cell.value} == {"s"}


def test_a_lesson_is_left_out_until_it_is_ticked_again(omkast):
    app = opened(omkast(), 2, pupils=2, rounds=1)
    first, second = app.page.report.games
    app.click("leave out", f"lesson {first.id}", "Done")
    assert app.page.report.games == [second]
    app.click("Back", "Classroom", "Change the class’s animal", "Teacher’s report")
    assert app.page.report.games == [second]
    app.click("1 lesson is left out", f"lesson {second.id}", "Done")
    assert not app.page.report.has_answers
    app.click("leave out", f"lesson {first.id}", f"lesson {second.id}", "Done")
    assert app.page.report.games == [first, second]


def test_a_groups_game_does_not_speak_for_the_class_however_large_the_group():
    found = class_report(replace(game(0, Åsa=sums(PLAIN, 1, 10)), group=True))
    assert found.whole_class.total.asked == 0
    assert found.pupils[0].total.asked == 10
