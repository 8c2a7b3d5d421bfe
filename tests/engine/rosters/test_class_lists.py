import io
import re
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Refusal
from engine.files import FileProblem
from engine.players import BadName, checked_name
from engine.rosters import BadList, Doubt, Name, match_pupils, read_file, read_text, short_names
from engine.rosters.reading import read_bytes
from tests.class_lists import docx, ods

SAMPLES = Path(__file__).parents[2] / "data" / "class-lists"
EXPECTED = (SAMPLES / "expected.txt").read_text("utf-8").splitlines()
PUPILS = [
    ("Åsa", "Lindström"),
    ("Bjørn", "Sæther"),
    ("Emma", "Berg"),
    ("Emma", "Bakke"),
    ("Anne Sofie", "Ødegård"),
    ("Noah", "O'Brien"),
    ("Zoë", "Al-Hassan"),
    ("Märta", "von Essen"),
]
ADULTS = ["Karin", "Ole", "Hilde", "Per", "Trond", "Mary", "Omar", "Ulla"]
WORDS = ["Solkatt", "Regnbue", "Fotboll", "Kanelbulle", "Tiger", "Sommar", "Pannkaka", "Snøfnugg"]


def rows(pattern, above="", below="", between="\n"):
    lines = [
        pattern.format(
            n=n,
            g=g,
            f=f,
            first=g.split()[0],
            middle="".join(g.split()[1:]),
            adult=ADULTS[n - 1],
            word=WORDS[n - 1],
            small=WORDS[n - 1].lower(),
            id=f"170{n}12-{n}234",
            mail=f"elev{n}@skole.example",
            colour=["Blå", "Gul"][n % 2],
        )
        for n, (g, f) in enumerate(PUPILS, 1)
    ]
    return above + between.join(lines) + below


def names(text):
    [reading] = read_text(text)
    return [str(name) for name in reading.names]


def cause(read, source):
    with pytest.raises(Refusal) as caught:
        read(source)
    return caught.value.cause


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for line in text.split("\n"):
            sheet.append([each or None for each in line.split("|")])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_every_sample_gives_the_same_names(path):
    [reading] = read_bytes(path.read_bytes())
    assert [str(name) for name in reading.names] == EXPECTED
    assert [(name.given, name.family) for name in reading.names] == PUPILS


SAME_CLASS = [
    rows("{f}, {g}"),
    rows("{n}. {f}, {g}", "Klasse 3B\n\n"),
    rows("{f}, {g}", "Namn\n"),
    rows("{f}, {g}", "Efternamn, Förnamn\n"),
    rows("{f},{g}"),
    rows("{g},{f}"),
    rows("{g}, {f}"),
    rows("{f};{g}"),
    rows("{f} {g}"),
    rows("{f} {g};3B", "Efternamn Förnamn;Klass\n"),
    rows("{g} {f},"),
    rows("{g} {f};;"),
    rows('"{g} {f}"'),
    rows("{g} {f}, {colour}"),
    rows("{f}, {g},{colour}", "Navn,Gruppe\n"),
    rows("{n}, {f}, {g}, {id}"),
    rows("| {g} | {f} |", "| Fornavn | Etternavn |\n|---|---|\n"),
    *(rows(mark + "{g} {f}") for mark in ("- ", "•\t", "* ", "{n}) ", "{n} ", "{n}.", "{n}\t")),
    *(rows(mark + "{g} {f}") for mark in ("☐ ", "[ ] ", "o ", "\uf0b7\t", "({n}) ", "Elev: ")),
    *(rows("{g} {f}", between=end) for end in ("\r", "\r\n", "\r\r\n", "\n\n", "\u2028")),
    *(rows("{g} {f}", between=gap) for gap in (", ", ",", "; ", "\t")),
    rows("{f}, {g}", between="; "),
    rows("{n}. {g} {f}", between=" "),
    rows("{g} {f}", "Klasse 3B: ", ".", between=", "),
    rows("{g} {f} <{mail}>", between="; "),
    rows("  {g}\u00a0 {f}\u200b "),
    rows("{g}    {f}"),
    unicodedata.normalize("NFD", rows("{g};{f}", "Förnamn;Efternamn\n")),
    rows("{g};{f}", "Förnamn;Efternamn\n").encode().decode("cp1252"),
    rows("{g};{f}", "sep=;\nFirst name;Last name\n"),
    rows("{g}:{f}", "sep=:\nGiven Name:Surname\n"),
    rows('="{g}";="{f}"', "FORNAVN;ETTERNAVN\n"),
    rows('"{id};{f};{g};{word}"', '"Fødselsnummer;Etternavn;Fornavn;Passord"\n'),
    rows("{g} {f}", "Klasslista 2A\nSolskolan\nLärare: Karin Ek\n\n", "\n\nAntal elever: 8"),
    rows("{g} {f}", "Blåklockan\n\n", "\n8 elever\nSida 1 av 1\n-----"),
    rows("{n}. {g} {f}", "Karin Ek\n", "\nGod jul"),
    rows("{g} {f}", "Karin Ek (lärare)\n", "\n\nForesatte\nOle Berg\nHilde Bakke"),
    rows("{g} {f}", "Lærer\nKari Lie\n\n"),
    rows("{g} {f}", "Lærere:\nKari Lie\nElever:\n"),
    rows("{g};{f}", "Elever\n"),
    rows("{g};{f}", "Skole;Solbakken\nLærer;Kari Lie\nFornavn;Etternavn\n", "\nTotalt;8"),
    rows("{g};{f}", "Fornavn;Etternavn\n", "\nKontaktlærer:;Kari Lie\nTakk for i år;"),
    rows("{g};{f}", "Fornavn;Etternavn\n", between="\nSide 2\nFornavn;Etternavn\n"),
    rows("{g};{f}", "Fornavn;Etternavn\n", "\n\nForesatt;Telefon\nOle Berg;99887766"),
    rows("{first};{middle};{f}", "Fornavn;Mellomnavn;Etternavn\n"),
    rows("{first};{middle};{f}"),
    rows("{g};{f}", "For- og mellomnavn;Etternavn\n"),
    rows("{g} {f};3B", "För- och efternamn;Klass\n"),
    rows("Kim {g};{g};{f}", "Förnamn;Tilltalsnamn;Efternamn\n"),
    rows("{g};{f}", "Navn;Etternavn\n"),
    rows("{g};{f}", "Förnamn;Namn\n"),
    rows("{g};{g} {f}", "Förnamn;Namn\n"),
    rows("{f}, {g};{g};{f}", "Namn;Förnamn;Efternamn\n"),
    rows("{n};{g};{f}", "Elev;Fornavn;Etternavn\n"),
    rows("{g} {f};x;", "Elev;Mån;Tis\n"),
    rows("{g},{f},{word}", "student_first_name,StudentLastName,password\n"),
    rows("{adult} {f};{g} {f}", "Vårdnadshavare 1;Elev\n"),
    rows("{adult} {f};{g} {f}", "Namn;Elevens namn\n"),
    rows("{adult} {f};{g} {f}", "Mors navn;Navn\n"),
    rows("{adult} {f};{g} {f}", "Mentor;Namn\n"),
    rows("{adult} {f};{g} {f}", "Kontaktlærer;Elevnavn\n"),
    rows("{adult} {f};{g} {f};{mail}", "Foresatt;Hvem;E-post\n"),
    rows("{adult};{f};{g};{f}", "Foresatt fornavn;Foresatt etternavn;Fornavn;Etternavn\n"),
    rows("{adult},{f},{g},{f}", "Parent first name,Parent last name,First name,Last name\n"),
    rows("{adult};{f};{g};{f}", "Vårdnadshavare;;Elev;\nFörnamn;Efternamn;Förnamn;Efternamn\n"),
    rows("{g} {f};{adult} {f}\n{g} {f};Kim {f}", "Elev;Foresatt\n"),
    rows("{id};{g} {f};{adult} {f}\n{id};{g} {f};Kim {f}", "Personnummer;Namn;Målsman\n"),
    rows("{g} {f};{adult} {f}\n;Kim {f}", "Elev;Foresatt\n"),
    rows("{g};{f};Elev\n{adult};{f};Foresatt", "Fornavn;Etternavn;Rolle\nKari;Lie;Lærer\n"),
    rows("{g};{f};Student", "Kari;Lie;Admin\n"),
    rows("{g};{f};", "Kari;Lie;Lærer\n"),
    rows("{id};{f};{g};elev{n};hemmelig{n}"),
    rows("{id};{f};{g};{small};{word}"),
    rows("{g} {f};{word};{mail};Karin Ek;{colour}"),
    rows("{g} {f} {id} {mail} {adult} {f}"),
    rows("{id} {f}, {g}"),
    rows("{g} {f} ({adult})"),
    rows("{n}. {g} {f}").removeprefix("1. "),
    rows("• {g} {f}").removeprefix("• "),
    "Nr;Navn\n" + rows("{n};{g} {f}").removeprefix("1"),
    rows("{f};{g}", "Etternamn;Førenamn\n"),
    rows("{f};{g}", "Slektsnavn;Fornavn(e)\n"),
    rows("{g} {f}", "Matematik 2A\nEkorrarna:\nMina elever:\n", "\n8 st"),
    rows("{g};{f}", "Fornavn;Etternavn\n", "\nExported by;Karin Ek"),
    rows("Mor;{adult} {f};{g} {f}", "Relasjon;Foresatt;Elev\n"),
    rows("{g} {f} f. 12.03.2017"),
    rows("Namn: {g} {f}\n  Mor: {adult} {f}\n  Lösenord: {word}\n"),
    rows('"{g} {f}\n{adult} {f}";3B', "Navn;Klasse\n"),
    rows("\x1b[1m{g} {f}\x1b[0m"),
    rows("{g} {f} - mamma {adult}"),
    rows("{g} {f}: {word}"),
    rows("{g} {f} passord {word}"),
    rows("{g} {f} tlf 99887766"),
    rows("{g} {f}     {adult} {f}", "Elev      Foresatt\n"),
    rows("{g};{f};{word}", "Fornavn;Etternavn;Passord\n").replace("Tiger", '"Tiger'),
    rows('{g};{f};"to\nlinjer"', "Fornavn;Etternavn;Merknad\n"),
]


@pytest.mark.parametrize("text", SAME_CLASS, ids=lambda text: ascii(text[:60]))
def test_other_lists_of_their_kind_do_too(text):
    assert names(text) == EXPECTED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Åsa", ["Åsa"]),
        ("Berg, Emma", ["Emma Berg"]),
        ("Åsa, Bo och Emma", ["Åsa", "Bo", "Emma"]),
        ("Åsa, Bo, Emma, Xi,\nIda, Per", ["Åsa", "Bo", "Emma", "Xi", "Ida", "Per"]),
        ("Berg;Emma;emmab;Solkatt", ["Emma Berg"]),
        ("Aino Eskola\nBo Ek", ["Aino Eskola", "Bo Ek"]),
        ("Elev 1\nElev 2\nElev 300", ["Elev 1", "Elev 2", "Elev 300"]),
        ("Xiu\n\nIda\nBo\nPer\n\nChidi", ["Xiu", "Ida", "Bo", "Per", "Chidi"]),
        ("1. Ida\n2. Bo\n3. Per\nXiu", ["Ida", "Bo", "Per", "Xiu"]),
        ("Fornavn;Etternavn\nMentor;Krasniqi\nIda;Parent", ["Mentor Krasniqi", "Ida Parent"]),
        ("Bord A - Åsa, Bo\nBord B - Xi, Liv", ["Åsa", "Bo", "Xi", "Liv"]),
        ("Åsa Bo Emma Noah Xi", ["Åsa", "Bo", "Emma", "Noah", "Xi"]),
        ("00000000001;Berg;Emma;elev3;hemmelig3", ["Emma Berg"]),
        ("åsa\nbo\nxi", ["åsa", "bo", "xi"]),
        ("Emma 1\nEmma 2\nEmma B.", ["Emma 1", "Emma 2", "Emma B."]),
        ("Emma Berg\nEmma Berg", ["Emma Berg"] * 2),
        ("Nr;Förnamn\n1;Xi\n2;Bo", ["Xi", "Bo"]),
        ("Id;Navn;Mor\n1;Emma Berg;Eva Berg\n2;Emma Berg;Liv Berg", ["Emma Berg"] * 2),
        ("Fornavn;Etternavn\nXi;Wu\nBo;Ek\nZoë;", ["Xi Wu", "Bo Ek", "Zoë"]),
        ("Fornavn;Mellomnavn;Etternavn\nIda;Haugen;Lie", ["Ida Haugen Lie"]),
        ("Namn\nWu, Xi\nOkafor, Chidi", ["Xi Wu", "Chidi Okafor"]),
        ("Mentor Krasniqi\nSiv Klasson\nTim Page", ["Mentor Krasniqi", "Siv Klasson", "Tim Page"]),
        (
            "Åsa Berg, Vegetarian\nBo Ek\nEk, Liv\nIda\nPer",
            ["Åsa Berg", "Bo Ek", "Liv Ek", "Ida", "Per"],
        ),
        ("<b>Bo</b>\nTom & Eva\n=1+1\nIda 🎲", ["<b>Bo</b>", "Tom & Eva", "=1+1", "Ida 🎲"]),
        ("1;Chidi\n2;Xiu\n3;Wanjiru", ["Chidi", "Xiu", "Wanjiru"]),
        ("李明\nمحمد علي\nअनिल", ["李明", "محمد علي", "अनिल"]),
    ],
)
def test_small_and_unusual_lists(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (rows("{g} {f};{adult} {f}"), ["1", "2", "1, 2"]),
        (rows("{g} {f}, {adult} {f}"), ["1", "2", "1, 2"]),
        (rows("{id};{g};{f};{adult};{f}"), ["2 + 3", "4 + 5", "2 + 3, 4 + 5"]),
        (rows("{g} {f};{adult} {f}", "Navn;Navn\n"), ["1", "2", "1, 2"]),
        (rows("{g};{word}"), ["1 + 2", "1"]),
        ("Xi;Wu\nChidi;Okafor", ["1 + 2", "2 + 1", "1", "2", "1, 2"]),
        ("Wu, Xi\nOkafor, Chidi", ["1 + 2", "2 + 1", "1", "2", "1, 2"]),
        ("Xi;Wu;Karin Berg\nChidi;Okafor;Ole Lie", ["1 + 2", "2 + 1", "3"]),
    ],
)
def test_a_list_that_is_really_ambiguous_has_several_readings(text, columns):
    assert {reading.columns for reading in read_text(text)} == set(columns)


@pytest.mark.parametrize(
    "text",
    [
        "Fornavn;Etternavn\n",
        rows("{id};{mail}"),
        rows("{id}"),
        rows("{word}", "Passord\n"),
        rows("{colour}", "Gruppe\n"),
        rows("{adult} {f};{mail}", "Foresatt;E-post\n"),
        rows("{small};{word}", "Brukernavn;Passord\n"),
        rows("{id};{small};{word}"),
        "Foresatte: Ole Berg, Kari Lie",
        rows("{g} {f}", between=" "),
    ],
)
def test_a_list_without_pupils_is_refused(text):
    assert cause(read_text, text) is BadList.NO_NAMES


def test_a_workbook_is_read_past_notes_guardians_and_hidden_sheets():
    data = workbook(
        Info="Läs detta först",
        Foresatte=rows("{adult}|{f}", "Fornavn|Etternavn\n"),
        hidden=rows("{adult}|{f}"),
        Elever=rows("|{n}|{g}|{f}", "\n\n|Nr|Fornavn|Etternavn\n"),
    )
    [reading] = read_bytes(data)
    assert [str(name) for name in reading.names] == EXPECTED


def test_a_workbook_with_two_classes_asks_which():
    data = workbook(A=rows("{g}|{f}"), B=rows("{adult} {f}", "Namn\n"))
    assert [reading.answers[0].detail for reading in read_bytes(data)] == ["A", "B"]


def test_a_strict_open_xml_workbook_is_read():
    data = io.BytesIO()
    with zipfile.ZipFile(SAMPLES / "workbook.xlsx") as usual, zipfile.ZipFile(data, "w") as strict:
        for part in usual.namelist():
            old = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
            strict.writestr(part, re.sub(old, rb"purl.oclc.org/ooxml/\1", usual.read(part)))
    [reading] = read_bytes(data.getvalue())
    assert [str(name) for name in reading.names] == EXPECTED


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: b"", FileProblem.EMPTY),
        (lambda: b"\x89PNG\r\n", FileProblem.PICTURE),
        (lambda: b"%PDF-1.7", BadList.OTHER_KIND),
        (lambda: b'{"format": "omkast"}', BadList.OTHER_KIND),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", BadList.LOCKED),
        (lambda: zipped("ppt/presentation.xml", "x"), BadList.OTHER_KIND),
        (lambda: zipped("word/document.xml", "x"), BadList.DAMAGED),
        (lambda: zipped("xl/workbook.xml", "x"), BadList.DAMAGED),
        (lambda: (SAMPLES / "workbook.xlsx").read_bytes()[:3000], BadList.DAMAGED),
        (lambda: b"Emma Berg\n" * 1001, BadList.TOO_MANY),
        (lambda: b"Emma Berg;3B\n" * 1001, BadList.TOO_MANY),
        (lambda: (b"x;" * 150 + b"\n") * 999, BadList.TOO_LONG),
        (lambda: b"Emma Berg\n" * 400_000, BadList.TOO_LONG),
        (lambda: b"Emma Berg, " * 20_000, BadList.TOO_MANY),
        (lambda: b"Bo\n" + b"A" * 101, BadName.TOO_LONG),
    ],
)
def test_bad_files_are_refused_by_cause(make, expected):
    assert cause(read_bytes, make()) is expected


def test_the_limits_are_a_thousand_names_and_five_megabytes(tmp_path):
    assert len(names("Emma Berg\n" * 1000)) == 1000
    (tmp_path / "big.csv").write_bytes(b"x" * 5_000_001)
    assert cause(read_file, tmp_path / "big.csv") is FileProblem.TOO_BIG
    assert cause(read_text, "x" * 5_000_001) is BadList.TOO_LONG


EXTRAS = {
    "Personnummer": "{id}",
    "E-post": "{mail}",
    "Lösenord": "{word}",
    "Brukernavn": "{small}",
    "Foresatt 1": "{adult} {f}",
    "Teacher name": "{adult} Ek",
    "Gruppe": "{colour}",
    "Nr": "{n}",
}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.permutations([*EXTRAS, "Förnamn", "Etternavn"]),
    st.sets(st.sampled_from(list(EXTRAS))),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "Klasslista 2A\n\n"]),
)
def test_only_names_come_out_whatever_the_other_columns(order, left_out, sign, code, end, title):
    fields = EXTRAS | {"Förnamn": "{g}", "Etternavn": "{f}"}
    header = [each for each in order if each not in left_out]
    text = rows(sign.join(fields[each] for each in header), title + sign.join(header) + "\n")
    [reading] = read_bytes(text.replace("\n", end).encode(code))
    assert [str(name) for name in reading.names] == EXPECTED


PIECES = [
    *',;\t\n\n" :(-',
    "Emma",
    "Berg",
    "Navn",
    "Elev",
    "Mor",
    "1.",
    "a@b.no",
    "170312",
    "\u0301",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_gives_clean_names_or_a_refusal(text):
    try:
        readings = read_text(text)
    except Refusal:
        return
    for reading in readings:
        for name in [*map(str, reading.names), *short_names(reading.names)]:
            assert name == checked_name(name) == " ".join(name.split())
            assert unicodedata.is_normalized("NFC", name)
            assert "170312" not in name


@pytest.mark.parametrize(
    ("full", "short"),
    [
        (EXPECTED, ["Åsa", "Bjørn", "Emma Be.", "Emma Ba.", "Anne Sofie", "Noah", "Zoë", "Märta"]),
        (["Emma Berg", "Emma Lie", "Emma"], ["Emma B.", "Emma L.", "Emma"]),
        (["Emma Berg", "Emma Bergman"], ["Emma Berg", "Emma Bergm."]),
        (["Emma Berg", "Emma Berg Olsen"], ["Emma Berg", "Emma Berg O."]),
        (["Emma Berg", "Emma Berg"], ["Emma 1", "Emma 2"]),
        (["Anne Sofie", "Ida Haugen Lie", "Abdi Warsame, Xi"], ["Anne Sofie", "Ida", "Xi"]),
    ],
)
def test_short_names_show_just_enough(full, short):
    assert short_names([Name.parse(name) for name in full]) == short


def test_the_rest_of_the_list_says_whether_a_second_word_is_a_family_name():
    assert short_names(read_text("Yusuf Ali\nIda Lie")[0].names) == ["Yusuf", "Ida"]
    assert short_names(read_text("Ole Martin\nIda\nBo")[0].names) == ["Ole Martin", "Ida", "Bo"]


def test_a_typed_name_is_tidied_or_refused():
    assert Name.typed(" A\u030asa ", "von  Essen") == Name("Åsa", "von Essen")
    assert cause(lambda family: Name.typed(" ", family), "Berg") is BadName.EMPTY


FOUR = ["Åsa Berg", "Thandiwe Mbeki", "Nils Öhman", "Ida Lie"]


@pytest.mark.parametrize(
    "title",
    ["Klassen", "Karins klass", "3B Solbakken\n", "Västra Ekbackens skola, åk 2", "Mina elever"],
)
def test_titles_go(title):
    assert names("\n".join([title, *FOUR])) == FOUR


@pytest.mark.parametrize(
    "after", [" klass 2A", " byter skola", "/Solkatt", " -Solkatt", ", Glutenfritt", " (ny)"]
)
def test_what_follows_a_name_goes_and_the_pupil_stays(after):
    assert names("\n".join(FOUR).replace("Mbeki", "Mbeki" + after)) == FOUR


@pytest.mark.parametrize(
    ("text", "doubt", "one_answer"),
    [
        ("Navn;Mor\nBo Ek;Eva Ek\nBo Ek;Liv Ek", Doubt.TWICE, ["Bo Ek", "Bo Ek"]),
        (
            "Åsa\nBo\nPer\nLiv\n\nStaff\nIda",
            Doubt.ADULTS,
            ["Åsa", "Bo", "Per", "Liv", "Staff", "Ida"],
        ),
        ("Åsa Berg\nBo Ek (assistent)\nIda Lie", Doubt.ADULTS, ["Åsa Berg", "Bo Ek", "Ida Lie"]),
        ("Åsa Berg\nBo Ek\nNamn\nPer Lie", Doubt.EDGES, ["Åsa Berg", "Bo Ek", "Per Lie"]),
        ("Åsa\nassistent\nBo\nIda", Doubt.ADULTS, ["Åsa", "Bo", "Ida"]),
        ("Åsa Berg Bo Ek", Doubt.SEVERAL, ["Åsa Berg", "Bo Ek"]),
        (
            "Åsa Berg, Bo Ek\nIda Lie\nPer Lie",
            Doubt.SEVERAL,
            ["Åsa Berg", "Bo Ek", "Ida Lie", "Per Lie"],
        ),
        (
            "1 Åsa Berg 3 Bo Ek\n2 Ida Lie 4 Per Ek",
            Doubt.COLUMNS,
            ["Åsa Berg", "Ida Lie", "Bo Ek", "Per Ek"],
        ),
    ],
)
def test_what_the_rules_do_not_settle_is_asked(text, doubt, one_answer):
    readings = read_text(text)
    assert readings[1:]
    assert {each.answers[0].doubt for each in readings} == {doubt}
    assert one_answer in [list(map(str, each.names)) for each in readings]


def test_namesakes_on_one_line_stay_two():
    assert names("Emma, Bo, Emma") == ["Emma", "Bo", "Emma"]


@pytest.mark.parametrize("name", ["Miloš Šimić", "Saša Žagar", "Noah O’Brien", "Kuršat Öz"])
def test_names_that_only_look_garbled_are_read(name):
    [reading] = read_bytes(f"Bo Ek\n{name}".replace("ć", "c").encode("cp1252"))
    assert str(reading.names[1]) == name.replace("ć", "c")


def test_a_word_table_may_hold_a_list_in_each_cell():
    readings = read_bytes(docx([["Åsa Berg\nBo Ek\nIda Lie", "Per Moe\nLiv Moe"]]))
    assert [len(each.names) for each in readings] == [3, 2, 5]


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [
        (["Emma Berg", "Bo Ek"], ["Bo Ek", "Ida Lie", "EMMA BERG"], {0: 1, 2: 0}),
        (["Emma", "Bo E.", "Asa Lie"], ["Emma Berg", "Bo Ek", "Lie Åsa"], {0: 0, 1: 1, 2: 2}),
        (["Emma Berg"], ["Emma Lie"], {}),
        (["Emma"], ["Emma Lie", "Emma Berg"], {}),
        (["Emma Berg", "Emma Berg"], ["Emma Berg"] * 3, {0: 0, 1: 1}),
    ],
)
def test_who_stays_next_term(before, after, found):
    assert match_pupils([*map(Name.parse, before)], [*map(Name.parse, after)]) == found


def test_a_filter_may_show_one_class_of_a_school_above_the_limit():
    school = [["Namn"], ["Bo Ek"], *[["Ida Lie"]] * 1001]
    [reading] = read_bytes(ods(school, hidden=range(3, 2000)))
    assert reading.names == (Name("Bo", "Ek"),)


@pytest.mark.parametrize("note", ["nötallergi", "Allergi", "Mobil", "Assistent"])
def test_a_note_beside_the_first_pupil_makes_no_headings(note):
    text = f"Thandiwe Mbeki;{note}\nBo Ek;\nIda Lie;"
    assert any(len(each.names) == 3 for each in read_text(text))
    assert all(len(each.names) == 3 or each.answers for each in read_text(text))
