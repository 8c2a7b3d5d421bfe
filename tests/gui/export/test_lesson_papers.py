import io
import re

import pypdf
import pytest
from PySide6.QtCore import QLocale

from engine.pluss.rules import PlussRules
from engine.pluss.trail import STOPS
from gui.games.pluss.paper import LessonPapers, blank_pluss
from gui.games.pluss.teacher_card import _steps
from gui.games.pluss.trail_words import stop_words
from gui.kit.i18n import language, set_language, tr
from tests.gui.export.test_papers import pages
from tests.scenes.flaws import cut_texts
from tests.scenes.shots import _of_paper

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(params=["en", "sv", "nb"])
def every_language(request):
    set_language(request.param)
    yield
    set_language("en")


def test_each_stop_has_one_sheet_and_a_card_of_one_page_with_nothing_cut(every_language):
    for stop in STOPS:
        paper = LessonPapers(stop).paper()
        assert paper.page_count == 2, stop.number
        assert list(cut_texts(_of_paper(paper, None))) == [], stop.number


@pytest.mark.parametrize("every_language", ["sv", "nb"], indirect=True)
def test_a_card_calls_the_buttons_what_the_screen_calls_them(every_language):
    def quoted(stop):
        return re.findall("[“”«](.+?)[”»]", " ".join(text for _, text in _steps(stop)))

    translated, wanted = [quoted(stop) for stop in STOPS], language()
    set_language("en")
    english = [quoted(stop) for stop in STOPS]
    set_language(wanted)
    # A name that no button has any longer has no translation either.
    assert translated == [[tr(name) for name in names] for names in english]


def test_the_key_is_on_the_card_and_not_on_the_sheets():
    papers = LessonPapers(STOPS[2])
    papers.copies = 2
    sheet, copy, card = pages(papers.paper())
    assert sheet == copy
    assert "A 7 + [5] = 12 B [13] − 4 = 9 C 8 = [14] − 6" in card
    assert "[" not in sheet
    assert all(question in card for question in stop_words(3).questions)


def test_a_sheet_has_its_lessons_goal_and_numbers():
    cold, king = (pages(LessonPapers(STOPS[place]).paper())[0] for place in (7, 9))
    assert "−9" in cold
    assert "Lowest total wins" in cold
    assert "From 45 to 50" in king
    assert "36 37" in king
    assert "61 62" in king
    assert "Add up your stars" in king


def test_the_blank_score_sheet_follows_the_start_and_the_target():
    [text] = pages(blank_pluss(PlussRules(start=45, target=50)))
    assert text.count("45 +") == 5
    assert "Land on 50 for three stars" in text


@pytest.mark.parametrize(("region", "size"), [("en_US", (612, 792)), ("nb_NO", (595, 842))])
def test_a_pdf_has_the_paper_of_the_systems_region(monkeypatch, region, size):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    [page] = pypdf.PdfReader(io.BytesIO(blank_pluss(PlussRules()).pdf())).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
