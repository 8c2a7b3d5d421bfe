import io
import re
from dataclasses import replace

import pypdf
import pytest

from engine.crazy.rules import CrazyRules
from engine.moves import Leave
from engine.players import Player, Pupil
from engine.pluss.rules import PlussRules
from engine.pluss.worksheets import Practice, worksheet
from engine.record import Lesson, Record
from engine.record_format import parse_moves
from gui.export.pdf import protocol_paper
from gui.games.crazy.paper import blank_crazy
from gui.games.pluss.paper import blank_pluss
from gui.games.pluss.worksheets import worksheets
from gui.paper.pages import page_size
from gui.words.sums import equation

pytestmark = pytest.mark.usefixtures("qapp")

ROUND = "throw 6 5 4 2 1, aside 1 2{}, throw . . 5 3 2, aside 5{}, throw . . 6 4 ., aside 3{}, "
ROUND += "throw . . . 3 .{}, score"
SHOWN = parse_moves(ROUND.format("", "", "", "").split(", "))


def pupils(count):
    return tuple(Player(f"Elev{number:04}") for number in range(count))


def pages(paper):
    reader = pypdf.PdfReader(io.BytesIO(paper.pdf()))
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in reader.pages} == {
        page_size().sizePoints().toTuple()
    }
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def test_thirty_at_crazy_get_whole_columns_and_every_page_stands_alone():
    rules = CrazyRules(whomp="triple")
    sheets = pages(protocol_paper(Record(rules, pupils(30), date="2026-03-09T10:00:00")))
    assert re.findall(r"Elev\d+", " ".join(sheets)) == [each.name for each in pupils(30)]
    for number, text in enumerate(sheets, 1):
        wanted = ("2026-03-09", "Whomp counts triple", f"Page {number} of 5", *rules.row_names)
        assert [part for part in wanted if part not in text] == []


def test_thirty_at_pluss_og_minus_fit_one_page():
    [text] = pages(protocol_paper(Record(PlussRules(), pupils(30), SHOWN * 150)))
    assert text.count("12 12 12 12 12 60 1 ") == 30
    assert "30 players share first place" in text


def test_99_rounds_go_on_under_the_same_names():
    sheets = pages(protocol_paper(Record(PlussRules(rounds=99), pupils(2), SHOWN * 198)))
    assert all("Round Elev0000 Elev0001" in text for text in sheets)
    assert re.findall(r"(\d+) 12 12", " ".join(sheets)) == [str(n) for n in range(1, 100)]
    assert "Total 1188 1188" in sheets[-1]


def test_a_thousand_players_are_each_there_once():
    sheets = pages(protocol_paper(Record(PlussRules(rounds=1), pupils(1000))))
    assert re.findall(r"Elev\d+", " ".join(sheets)) == [each.name for each in pupils(1000)]


@pytest.mark.parametrize("count", [6, 7])
def test_long_names_are_printed_whole(count):
    names = [letter * 99 + "Z" for letter in "WMABCDE"[: count - 1]] + ["Anne Sofie " * 8 + "Lie"]
    [text] = pages(protocol_paper(Record(PlussRules(), tuple(map(Player, names)))))
    assert all(name.replace(" ", "") in text.replace(" ", "") for name in names)


def test_teams_leavers_and_hidden_rankings():
    team = Player("Revene", members=(Pupil("Åsa"), Pupil("Bo")))
    record = Record(PlussRules(rounds=1), (team, Player("Ulvene")), (Leave(1), *SHOWN))
    [text] = pages(protocol_paper(record))
    assert all(part in text for part in ("Winner: Revene", "Place", "Ulvene (left)", "Åsa, Bo"))
    [text] = pages(protocol_paper(replace(record, lesson=Lesson(hide_ranking=True))))
    assert "Winner" not in text
    assert "Place" not in text


def test_blank_sheets():
    [crazy] = pages(blank_crazy(CrazyRules()))
    assert all(name in crazy for name in CrazyRules().row_names)
    [pluss] = pages(blank_pluss(PlussRules()))
    assert pluss.count("Name") == 1
    assert pluss.count("=") == 5 * 4
    assert "−9 −8" in pluss
    last = pages(blank_pluss(PlussRules(rounds=99)))[-1]
    assert "Round 99" in last
    assert "Total" in last
    assert last.count("=") == 3 * 4


def test_answers_are_only_in_the_key():
    first, second, key = pages(worksheets([7, 8], Practice.BELOW_ZERO))
    assert "Sheet 7" in first
    assert "Sheet 8" in second
    for turn in worksheet(8, Practice.BELOW_ZERO):
        assert equation(turn.terms) in key
        assert equation(turn.terms) not in second
    assert pages(worksheets([7], Practice.BELOW_ZERO, key=False))[0][:-1] == first[:-1]
