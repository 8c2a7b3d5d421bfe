"""resources/make/translations.py, on a small project of its own."""

import pytest
from babel.messages.pofile import PoFileError

from resources.make import translations

SOURCE = """
tr("Hello {name}", name=", ".join(names))
trn("{n} die", "{n} dice", count)
"""
SWEDISH = """
msgid "{n} die"
msgid_plural "{n} dice"
msgstr[0] "en tärning"
msgstr[1] "{n} tärningar"

msgid "Hello {name}"
msgstr "Hej {name}"
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """`run(check=...)` gives the faults that the script lists."""

    def run_(check):
        status, lines = translations.main(check), capsys.readouterr().out.splitlines()
        assert status == (0 if lines[0].endswith("all translated") else 1)
        return lines if status else []

    monkeypatch.setattr(translations, "ROOT", tmp_path)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gui").mkdir()
    (tmp_path / "gui/page.py").write_text(SOURCE)
    (tmp_path / "sv.po").write_text(SWEDISH, "utf-8")
    assert run_(check=False) == run_(check=True) == []
    return run_


def replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("f\"{tr('Round')} {number}\"", [("Round", None)]),
        ('tr("Turn", "of a die")', [("Turn", "of a die")]),
        ('tr("A {b}", b=str(tr("B")))', [("A {b}", None), ("B", None)]),
        ('class Bad(Cause):\n    """Why."""\n    LATE = "too " "late"', [("too late", None)]),
        ("tr(cause.value)", []),
    ],
)
def test_phrases_are_found_wherever_they_stand(run, tmp_path, code, found):
    (tmp_path / "gui/page.py").write_text(code)
    messages = translations.messages(translations.phrases())
    assert [(message.id, message.context) for message in messages] == found


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("gui/page.py", "trn(", 'tr("Hello {name}!"), trn(', "untranslated: Hello {name}!"),
        ("sv.po", "{n} tärningar", "", "untranslated: {n} dice"),
        ("sv.po", 'msgid "Hello', '#, fuzzy\nmsgid "Hello', "untranslated: Hello {name}"),
        ("sv.po", "Hej {name}", "Hej {namn}", "other fields than in the source: Hello {name}"),
        ("gui/page.py", "trn(", "print(", "no longer used: {n} dice"),
    ],
)
def test_the_check_names_the_fault_and_writes_nothing(run, tmp_path, file, old, new, fault):
    replace(tmp_path / file, old, new)
    before = {path: path.read_bytes() for path in tmp_path.glob("sv.*")}
    assert f"sv.po: {fault}" in run(check=True)
    assert {path: path.read_bytes() for path in tmp_path.glob("sv.*")} == before


def test_a_compiled_file_is_stale_until_it_is_made_again(run, tmp_path):
    replace(tmp_path / "sv.po", "Hej", "Tjena")
    (tmp_path / "qtbase_nb.ts").write_text('<TS version="2.1" language="nb"/>')
    assert run(check=True) == ["qtbase_nb.qm: stale", "sv.mo: stale"]
    assert run(check=False) == run(check=True) == []


def test_an_empty_file_starts_a_language_with_its_own_plurals(run, tmp_path):
    (tmp_path / "pl.po").touch()
    assert len(run(check=False)) == 2
    assert 'msgstr[2] ""' in (tmp_path / "pl.po").read_text()


def test_a_phrase_cannot_be_both_plain_and_a_singular(run, tmp_path):
    replace(tmp_path / "gui/page.py", "Hello {name}", "{n} die")
    with pytest.raises(SystemExit, match="needs other words"):
        run(check=False)


def test_an_unfinished_merge_is_refused(run, tmp_path):
    replace(tmp_path / "sv.po", 'msgid "Hello', '<<<<<<< HEAD\nmsgid "Hello')
    with pytest.raises(PoFileError):
        run(check=False)


def test_the_po_file_is_sorted_unwrapped_and_free_of_dates_and_places(run, tmp_path):
    long = "Long " * 30
    replace(tmp_path / "gui/page.py", "trn(", f'tr("{long}"), print(')
    run(check=False)
    assert (tmp_path / "sv.po").read_text().splitlines() == [
        "# Omkast: sv",
        *('msgid ""', 'msgstr ""', r'"Language: sv\n"'),
        r'"Plural-Forms: nplurals=2; plural=(n != 1);\n"',
        *(r'"Content-Type: text/plain; charset=utf-8\n"', ""),
        *('msgid "Hello {name}"', 'msgstr "Hej {name}"', ""),
        *(f'msgid "{long}"', 'msgstr ""', ""),
    ]
