"""Omkast's words and Qt's own, in each language."""

import json
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from gui.kit import i18n
from gui.kit.i18n import decimal, genitive, set_language, tr, trn
from gui.kit.languages import LANGUAGES

ROOT = Path(__file__).parents[3]
LOOK_UP = """
import json, sys
from gui.kit.i18n import set_language, tr, trn
if sys.argv[2] == "with Qt":
    from PySide6.QtCore import QCoreApplication
    app = QCoreApplication([])
set_language(sys.argv[1])
said = [
    tr(text, sense, **fields) if n is None else trn(*text, n, **fields)
    for text, sense, n, fields in json.load(sys.stdin)
]
print(json.dumps([said, "PySide6" in sys.modules, "babel" in sys.modules]))
"""


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    set_language("en")


@pytest.mark.parametrize("qt", ["with Qt", "without"])
@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_phrase_reads_as_in_the_po_file(code, qt):
    with (ROOT / f"resources/translations/{code}.po").open("rb") as file:
        _header, *messages = read_po(file)
    asked, expected = [], []
    for message in messages:
        source = message.id[1] if message.pluralizable else message.id
        fields = {name: 7 for _, name, _, _ in Formatter().parse(source) if name}
        if message.pluralizable:
            fields.pop("n", None)
            for n in (0, 1, 2):
                asked.append((message.id, "", n, fields))
                expected.append(message.string[n != 1].format(n=n, **fields))
        else:
            asked.append((message.id, message.context or "", None, fields))
            expected.append(message.string.format(**fields))
    command = [sys.executable, "-c", LOOK_UP, code, qt]
    answer = subprocess.check_output(command, cwd=ROOT, input=json.dumps(asked), text=True)
    assert len(expected) > 100
    assert json.loads(answer) == [expected, qt == "with Qt", False]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["Lars’s", "−1 round", "0 rounds", "−1.5"]),
        ("sv", ["Lars", "−1 omgång", "0 omgångar", "−1,5"]),
        ("nb", ["Lars’", "−1 runde", "0 runder", "−1,5"]),
    ],
)
def test_senses_plurals_and_numbers(code, expected):
    set_language(code)
    rounds = [trn("{n} round", "{n} rounds", n) for n in (-1, 0)]
    assert [genitive("Lars"), *rounds, decimal(-1.5)] == expected


def test_an_untranslated_phrase_is_english():
    set_language("sv")
    assert tr("A {what}", "no such sense", what="yak") == "A yak"
    assert trn("{n} yak", "{n} yaks", 2) == "2 yaks"


def test_with_no_language_chosen_qt_is_asked_for_the_systems(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("nn_NO"))
    set_language(None)
    assert i18n.language() == "nb"


def test_qts_own_dialogs_and_menus_follow_each_change_of_language(qtbot, tmp_path):
    for code, buttons, paste in [
        ("nb", {"Åpne", "Avbryt"}, "Lim inn"),
        ("sv", {"Öppna", "Avbryt"}, "Klistra in"),
        ("en", {"Open", "Cancel"}, "Paste"),
    ]:
        set_language(code)
        dialog = QFileDialog(directory=str(tmp_path))
        qtbot.addWidget(dialog)
        dialog.show()
        menu = dialog.findChild(QLineEdit).createStandardContextMenu()
        assert words(dialog.findChildren(QPushButton)) == buttons
        assert paste in words(menu.actions())
        dialog.close()


def words(controls):
    return {each.text().replace("&", "").partition("\t")[0] for each in controls}
