import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pypdf
import pytest

from engine.record_format import read_record
from gui.kit import i18n
from gui.main import main

ROOT = Path(__file__).parents[3]
RECORDS = ROOT / "tests" / "data" / "records"
AWKWARD = ["=1+1", "+46", "-Bo", "@Eva", "<b>Bo</b>", 'Tom & "Eva"; jr', "007", "#N/A", "Ida 🎲"]
WORST_ROUND = [
    *("throw 1 1 2 2 2", "aside 1 2", "throw . . 6 6 6", "aside 3"),
    *("throw . . . 1 1", "aside 4", "throw . . . . 6", "score"),
]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    i18n.set_language("en")


@pytest.fixture
def awkward(tmp_path):
    data = {
        "format": "omkast",
        "version": 1,
        "game": "pluss-og-minus",
        "date": "2026-03-09T10:00:00",
        "rules": {"rounds": 1, "winner": "lowest"},
        "players": [{"name": name} for name in AWKWARD],
        "moves": WORST_ROUND * len(AWKWARD),
    }
    path = tmp_path / "awkward.omkast"
    path.write_text(json.dumps(data))
    return path


def export(record, to, language="en"):
    assert main(["export", str(record), "--to", str(to), "--lang", language]) == 0
    return to


def csv_rows(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=";"))


def run(*words, before="", after="", **settings):
    """The command in a process of its own, with no display."""
    kept = {key: os.environ[key] for key in ("PATH", "HOME", "SYSTEMROOT") if key in os.environ}
    code = (
        f"import sys\nfrom gui.main import main\n{before}\nstatus = main()\n{after}\nexit(status)"
    )
    command = [sys.executable, "-B", "-c", code, "export", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=kept | settings, capture_output=True, text=True)


@pytest.mark.parametrize("record", sorted(RECORDS.glob("*.omkast")), ids=lambda path: path.stem)
def test_every_format_agrees_with_the_known_sheet(record, tmp_path):
    players = json.loads(record.with_suffix(".sheet.json").read_text("utf-8"))["players"]
    assert read_record(export(record, tmp_path / "a.OMKAST")) == read_record(record)
    in_csv = {row[0]: row[1:] for row in csv_rows(export(record, tmp_path / "a.csv")) if row}
    book = openpyxl.load_workbook(export(record, tmp_path / "a.xlsx"))
    in_book = {row[0]: row[1:] for row in book.active.values}
    for column, player in enumerate(players):
        for name, points in (player["rows"] | {"Total": player["total"]}).items():
            assert (in_csv[name][column], in_book[name][column]) == (str(points), points)


def test_csv_suits_a_nordic_excel_and_disarms_formulas(awkward, tmp_path):
    path = export(awkward, tmp_path / "a.csv", "sv")
    assert path.read_bytes().startswith("\ufeffOmgång;".encode())
    rows = csv_rows(path)
    assert rows[0][1:] == ["'" + name for name in AWKWARD[:4]] + AWKWARD[4:]
    assert rows[2] == ["Totalt", *["-9"] * len(AWKWARD)]
    assert ["Husregler: 1 omgång · Lägst summa vinner"] in rows
    assert ["2026-03-09"] in rows


def test_in_a_workbook_every_name_is_text(awkward, tmp_path):
    sheet = openpyxl.load_workbook(export(awkward, tmp_path / "a.xlsx", "nb")).active
    assert [(cell.value, cell.data_type) for cell in sheet[1][1:]] == [(n, "s") for n in AWKWARD]
    assert "Husregler: 1 runde · Lavest sum vinner" in [cell.value for cell in sheet["A"]]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no LANG")
@pytest.mark.parametrize("suffix", [".omkast", ".csv", ".xlsx"])
def test_only_a_pdf_imports_qt_and_the_locale_picks_the_language(awkward, tmp_path, suffix):
    to = tmp_path / f"a{suffix}"
    done = run(awkward, "--to", to, after="print('PySide6' in sys.modules)", LANG="nn_NO.UTF-8")
    assert (done.returncode, done.stdout) == (0, "False\n")
    assert suffix != ".csv" or csv_rows(to)[0][0] == "Runde"


def test_a_pdf_needs_no_display(awkward, tmp_path):
    done = run(awkward, "--to", tmp_path / "a.pdf", "--lang", "nb")
    assert done.returncode == 0, done.stderr
    text = " ".join(pypdf.PdfReader(tmp_path / "a.pdf").pages[0].extract_text().split())
    assert all(part in text for part in ("09.03.2026", "Lavest sum vinner", "<b>Bo</b>", "=1+1"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
@pytest.mark.parametrize("suffix", [".omkast", ".csv", ".xlsx", ".pdf"])
def test_on_a_full_disk_the_old_file_stays(awkward, tmp_path, suffix):
    folder = tmp_path / "out"
    folder.mkdir()
    to = folder / f"a{suffix}"
    to.write_text("old")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    done = run(awkward, "--to", to, before=limit)
    assert (done.returncode, done.stderr) == (2, f"omkast: {to}: the disk is full\n")
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("record", "to", "reason"),
    [
        ("pluss-tie.omkast", "a.docx", "must end in one of"),
        ("pluss-tie.omkast", "nowhere/a.csv", "the folder does not exist"),
        ("illegal/fourth-throw.omkast", "a.csv", "move 6"),
    ],
)
def test_bad_input_writes_nothing(capsys, tmp_path, record, to, reason):
    assert main(["export", str(RECORDS / record), "--to", str(tmp_path / to)]) == 2
    assert reason in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
