"""A name in Arabic or Hebrew script keeps its place in a sentence that runs left to right."""

import pytest
from PySide6.QtGui import QTextLayout

from engine.record_format import loads
from gui.export.formats import FORMATS
from gui.kit.i18n import listing, tr, trn
from gui.kit.widgets import label
from gui.system.speech import in_words

LAYLA, OMAR = "ليلى", "عمر"


def left_to_right(text, *words):
    """The words, in the order in which Qt sets them from the left."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return sorted(words, key=lambda word: line.cursorToX(text.index(word) + 1)[0])


@pytest.mark.parametrize("name", [LAYLA, "נועה", f"{LAYLA} {OMAR}"])
def test_a_name_does_not_turn_its_sentence_round(qapp, name):
    text = tr("{name} has the turn", name=name)
    assert left_to_right(text, "turn", name) == [name, "turn"]


def test_names_in_a_list_keep_their_order_and_take_in_no_number(qapp):
    names = listing([LAYLA, OMAR, "Emma"])
    text = trn("{who}; {n} pupil", "{who}; {n} pupils", 12, who=f"{names}, נועה")
    expected = [LAYLA, OMAR, "Emma", "נועה", "12"]
    assert left_to_right(text, *expected) == expected


def test_a_given_name_and_a_family_name_are_read_from_the_right(qapp):
    text = tr("{name} has the turn", name=f"{LAYLA} {OMAR}")
    assert left_to_right(text, LAYLA, OMAR) == [OMAR, LAYLA]


def test_a_label_that_is_no_phrase_runs_left_to_right_too(qapp):
    text = label(f"{LAYLA} · Emma").text()
    assert left_to_right(text, "Emma", LAYLA) == [LAYLA, "Emma"]


def test_other_names_get_no_marks():
    assert tr("{name} has the turn", name="Åsa") == "Åsa has the turn"


def test_no_mark_is_spoken():
    assert in_words(tr("{name} has the turn", name=LAYLA)) == f"{LAYLA} has the turn"


def test_no_mark_goes_into_a_spreadsheet(data):
    record = loads((data / "right-to-left.omkast").read_text(encoding="utf-8"))
    assert f"Winner: {LAYLA}" in FORMATS[".csv"](record, None).decode()
