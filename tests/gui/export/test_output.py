import os

import pypdf
import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from engine.pluss.worksheets import Practice, worksheet
from engine.record_format import read_record
from gui.export.paper_page import PaperPage
from gui.words.sums import equation

# Windows' dialog says so of a printer that is only pretended.
pytestmark = pytest.mark.qt_log_ignore("Cannot be used on non-native printers", extend=True)


def save_as(app, path):
    [dialog] = [each for each in app.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    QApplication.processEvents()
    return app.window.stack.dialogs[0].text


def pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


@pytest.fixture
def printer(monkeypatch, tmp_path):
    """The user picks "print to file" in the system's dialog, and these pages."""

    def choose(*from_to, name="printed.pdf"):
        def answer(dialog):
            dialog.printer().setOutputFileName(str(tmp_path / name))
            if from_to:
                dialog.printer().setFromTo(*from_to)
            return True

        monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Staff room"])
        monkeypatch.setattr(QPrintDialog, "exec", answer)
        return tmp_path / name

    return choose


@pytest.fixture
def paper(omkast):
    app = omkast()
    app.window.stack.open(PaperPage(app.window.stack))
    QApplication.processEvents()
    return app


@pytest.mark.parametrize(
    ("button", "suffix", "start"),
    [
        ("Save as PDF", ".pdf", b"%PDF"),
        ("Save for Excel", ".xlsx", b"PK"),
        ("Save as CSV", ".csv", "\ufeffRow;Åsa;Bo".encode()),
    ],
)
def test_a_game_is_exported_from_the_window(omkast, tmp_path, button, suffix, start):
    app = omkast().start()
    app.press("Ctrl+E")
    app.click(button)
    assert save_as(app, tmp_path / "3.B") == f"Saved as “3.B{suffix}”."
    assert (tmp_path / f"3.B{suffix}").read_bytes().startswith(start)


def test_an_added_ending_never_replaces_a_file_unasked(omkast, tmp_path):
    app = omkast().start(moves=["throw 1 1 6 4 (5)"])
    (tmp_path / "game.omkast").write_text("old")
    app.press("Ctrl+E")
    app.click("Save as record file")
    assert "already exists" in save_as(app, tmp_path / "game")
    assert (tmp_path / "game.omkast").read_text() == "old"
    app.click("Replace")
    assert read_record(tmp_path / "game.omkast") == app.window.session.game.record


def test_a_failed_save_says_why(paper, tmp_path):
    (tmp_path / "sheet.pdf").mkdir()
    paper.click("Save as PDF")
    save_as(paper, tmp_path / "sheet")
    paper.click("Replace")
    assert paper.window.stack.dialogs[0].text.endswith(
        "could not be saved. This is a folder, not a file."
    )


def test_the_protocol_is_printed(omkast, printer):
    printed = printer()
    omkast().start(rules={"whomp": "triple"}).press("Ctrl+P")
    [text] = pages(printed)
    assert "Åsa Bo" in text
    assert "Whomp counts triple" in text


def test_with_no_printer_the_pdf_is_offered(omkast, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    app = omkast().start()
    app.press("Ctrl+P")
    assert "no printer" in app.window.stack.dialogs[0].text
    app.click("Save as PDF")
    save_as(app, tmp_path / "game.pdf")
    assert "Åsa Bo" in pages(tmp_path / "game.pdf")[0]


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_a_file_that_excel_holds_is_kept_and_the_user_told_to_close_it(omkast, tmp_path):
    app, held = omkast().start(), tmp_path / "game.xlsx"
    held.write_text("old")
    app.press("Ctrl+E")
    app.click("Save for Excel")
    with held.open():
        save_as(app, tmp_path / "game")
        app.click("Replace")
    assert "such as Excel; close it there" in app.window.stack.dialogs[0].text
    assert held.read_text() == "old"
    assert not any(tmp_path.glob("*.part"))


@pytest.mark.qt_log_ignore("QPainter::", "non-native printers", extend=True)
def test_a_printer_that_does_not_start_is_reported(paper, printer):
    printer(name="nowhere/printed.pdf")
    paper.click("Print")
    assert paper.window.stack.dialogs[0].text.startswith("The printer did not start")


def test_a_worksheet_is_made_again_from_its_number(paper, printer):
    paper.click("Below zero", "Different sheets: more")
    paper.page.findChild(QLineEdit).setFocus()
    paper.press("Ctrl+A", "4", "2")
    printed = printer(2, 3)
    paper.click("Print")
    second, key = pages(printed)
    assert "Sheet 43" in second
    assert equation(worksheet(42, Practice.BELOW_ZERO)[0].terms) in key


def test_the_mountain_prints_a_lessons_sheets_and_last_its_card(omkast, printer):
    app, printed = omkast(), printer()
    app.click("Classroom", "Print the sheets and my card", "Pupils’ sheets: more", "Print…")
    first, second, card = pages(printed)
    assert "1. Meet the troll" in first
    assert second == first
    assert "Teacher’s card" in card


def test_blank_score_sheets_are_saved(paper, tmp_path):
    paper.click("Score sheet for Pluss", *["Rounds: more"] * 2, "Land on 7", "Save as PDF")
    save_as(paper, tmp_path / "pluss.pdf")
    first, seventh = pages(tmp_path / "pluss.pdf")
    assert [page.count("=") for page in (first, seventh)] == [6 * 4, 4]
    assert "Land on 7" in first
    assert "Total" not in first
    assert "Total" in seventh
    paper.click("OK", "Score sheet for Crazy", "Second half", "Save as PDF")
    save_as(paper, tmp_path / "crazy.pdf")
    assert "from Uggle to Crazy" in pages(tmp_path / "crazy.pdf")[0]
