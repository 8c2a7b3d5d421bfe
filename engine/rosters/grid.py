"""Reads Office files as sheets of rows, and tidies the cells of any list."""

import contextlib
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from engine.errors import Refusal
from engine.players import MOST_PLAYERS
from engine.rosters.results import BadList

MOST_ROWS = 10 * MOST_PLAYERS
MOST_COLUMNS = MOST_PLAYERS + 1
MOST_CELLS = 100 * MOST_PLAYERS
LONGEST_CELL = 2000
_MOST_BLANK_ROWS = 2000
"""A formatted sheet goes on for a million empty rows."""
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)")
_TRANSITIONAL = rb"schemas.openxmlformats.org/\1/2006"
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\x1b\\[[\\d;]*m")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]|_x000[9AD]_")


@dataclass(frozen=True, eq=False)
class Row:
    """One line of a list that is not empty."""

    line: int
    cells: tuple[str, ...]
    """Without the empty ones at the end."""
    after_blank: bool = False
    hidden: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for text in self.cells if text]


Sheet = tuple[str, list[Row]]


def tidy(cell: str) -> str:
    """The cell in NFC, with plain single spaces and nothing invisible."""
    if "Ã" in cell:
        # UTF-8 that Excel opened as Windows-1252 and saved again.
        with contextlib.suppress(UnicodeError):
            cell = cell.encode("cp1252").decode()
    cell = _CONTROLS.sub(" ", _INVISIBLE.sub("", cell)).replace("，", ",").replace("\u2011", "-")
    cell = "\n".join(filter(None, (" ".join(line.split()) for line in cell.split("\n"))))
    return unicodedata.normalize("NFC", re.sub(r'^=" ?(.*?) ?"$', r"\1", cell))


def rows_of(table: Iterable[Sequence[object]], hidden: Sequence[int] = ()) -> list[Row]:
    """A table's lines that are not empty, as tidy rows. `hidden` are line numbers, from 1."""
    rows: list[Row] = []
    size, unseen = 0, set(hidden)
    for line, values in enumerate(table, 1):
        cells = [tidy(str(each)[:LONGEST_CELL]) if each else "" for each in values[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        gap = line - (rows[-1].line if rows else 0)
        if cells:
            # A table that only lays lists out side by side has a whole list in each cell.
            breaks = [text.count("\n") for text in cells if text]
            tall = min(breaks) > bool(rows and rows[-1][1] and gap == 1) and max(breaks) > 1
            lists = tall and not re.search(r"\d{3}|\d-\d", "".join(cells))
            parts = zip_longest(*(t.split("\n") for t in cells), fillvalue="") if lists else [cells]
            rows += [Row(line, tuple(each), gap > 1, line in unseen) for each in parts]
        size += len(cells)
        if len(rows) > MOST_ROWS or size > MOST_CELLS:
            raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
        if gap > _MOST_BLANK_ROWS:
            break
    return rows


def office_sheets(data: bytes) -> list[Sheet]:
    """The visible sheets of an .xlsx, .ods or .xls file, or the body of a .docx as one sheet."""
    try:
        if not data.startswith(b"PK"):
            return _by_calamine(data, _hidden_in_xls(data))
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.namelist()
            if any(part.startswith("word/") for part in parts):
                from mammoth import docx

                return [("", rows_of(_word_rows(docx.read(io.BytesIO(data)).value.children)))]
            if any(part.startswith("xl/") for part in parts):
                return _xlsx(archive)
            if "mimetype" not in parts or b"spreadsheet" not in archive.read("mimetype"):
                raise Refusal(BadList.OTHER_KIND)
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise Refusal(BadList.LOCKED)
            return _by_calamine(data, list(_hidden_in_ods(archive.read("content.xml"))))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:
        # Each library has its own errors, which quote the content; calamine's may be no Exception.
        raise Refusal(BadList.DAMAGED if data.startswith(b"PK") else BadList.LOCKED) from None


def _xlsx(archive: ZipFile) -> list[Sheet]:
    """Read an .xlsx with openpyxl. Calamine would make room for a stray cell in the far corner."""
    import openpyxl

    # openpyxl does not know Strict Open XML's namespaces, and is slow over styles.
    with ZipFile(plain := io.BytesIO(), "w") as copy:
        for part in set(archive.namelist()) - {"xl/styles.xml"}:
            copy.writestr(part, _STRICT.sub(_TRANSITIONAL, archive.read(part)))
    sheets = []
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(plain, read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some school systems state the size of every sheet as one cell.
                sheet.reset_dimensions()
                xml = archive.read(vars(sheet)["_worksheet_path"])
                hidden = re.findall(rb'row (?=[^<>]*hidden="[1t])[^<>]*?\br="(\d+)', xml)
                sheets.append((sheet.title, rows_of(sheet.values, list(map(int, hidden)))))
    return sheets


def _by_calamine(data: bytes, hidden: list[list[int]]) -> list[Sheet]:
    """Read an .ods or .xls. `hidden` has each sheet's hidden row numbers."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for about, unseen in zip(book.sheets_metadata, hidden + [[]] * 999, strict=False):
        if about.visible == SheetVisibleEnum.Visible:
            values = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            sheets.append((about.name, rows_of(values, unseen)))
    return sheets


def _hidden_in_ods(content: bytes) -> Iterator[list[int]]:
    """Each sheet's hidden row numbers, which calamine does not tell."""
    for table in ElementTree.fromstring(content).iterfind(".//{*}table"):
        hidden, line = list[int](), 1
        for row in table.iterfind(".//{*}table-row"):
            about = {key.rpartition("}")[2]: value for key, value in row.items()}
            first, line = line, line + int(about.get("number-rows-repeated", 1))
            if about.get("visibility", "visible") != "visible":
                hidden += range(first, min(line, MOST_ROWS))
        yield hidden


def _hidden_in_xls(data: bytes) -> list[list[int]]:
    """Each sheet's hidden row numbers: after its BOF record, the ROW records with no height."""
    return [
        [
            int.from_bytes(number, "little") + 1
            for number, flags in re.findall(rb"(?s)\x08\x02\x10\x00(..).{10}(.)", sheet)
            if flags[0] & 0x20
        ]
        for sheet in re.split(rb"\x09\x08\x10\x00\x00\x06[\x10\x20]\x00", data)[1:]
    ]


def _word_rows(blocks: list[Any]) -> Iterator[list[str]]:
    """mammoth's paragraphs and table rows as cells. A merged cell has its text at its top left."""
    for block in blocks:
        if type(block).__name__ != "Table":
            yield from (line.split("\t") for line in _word_text(block).splitlines())
            continue
        ends: dict[int, int] = {}  # For each column, the first row that no merged cell covers.
        for line, row in enumerate(block.children):
            cells: list[str] = []
            for cell in (each for each in getattr(row, "children", ()) if hasattr(each, "colspan")):
                while ends.get(len(cells), 0) > line:
                    cells.append("")
                columns = range(len(cells), len(cells) + cell.colspan)
                ends |= dict.fromkeys(columns, line + cell.rowspan)
                cells += [_word_text(cell)] + [""] * (cell.colspan - 1)
            yield cells
        yield []  # What follows a table stands apart from it.


def _word_text(element: Any) -> str:
    inner = "".join(map(_word_text, getattr(element, "children", ())))
    end = {"Tab": "\t", "Break": "\n", "Paragraph": "\n"}.get(type(element).__name__, "")
    return getattr(element, "value", inner) + end
