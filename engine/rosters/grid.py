"""Reads Office files as sheets of rows, and tidies the cells of any list."""

import contextlib
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from xml.etree import ElementTree
from zipfile import ZipFile

from engine.errors import Refusal
from engine.files import MEGABYTE
from engine.players import MOST_PLAYERS
from engine.rosters.results import BadList

MOST_ROWS = 10 * MOST_PLAYERS
MOST_COLUMNS = MOST_PLAYERS + 1
MOST_CELLS = 100 * MOST_PLAYERS
MOST_MEGABYTES_UNPACKED = 50
LONGEST_CELL = 2000
_MOST_BLANK_ROWS = 2000
"""A formatted sheet goes on for a million empty rows."""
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
            lists = min(breaks) > 0 and max(breaks) > 1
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
            if sum(p.file_size for p in archive.infolist()) > MOST_MEGABYTES_UNPACKED * MEGABYTE:
                raise Refusal(BadList.UNPACKS_TOO_BIG, megabytes=MOST_MEGABYTES_UNPACKED)
            if "word/document.xml" in parts:
                body = ElementTree.fromstring(archive.read("word/document.xml"))
                return [("", rows_of(_word_rows(body)))]
            if any(part.startswith("xl/") for part in parts):
                return _xlsx(data, archive)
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


def _xlsx(data: bytes, archive: ZipFile) -> list[Sheet]:
    """Read an .xlsx with openpyxl. Calamine would make room for a stray cell in the far corner."""
    import openpyxl

    sheets = []
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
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
            sheet = book.get_sheet_by_name(about.name)
            height, width = sheet.end or (0, 0)
            if height * width > 10 * MOST_CELLS:
                raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
            sheets.append((about.name, rows_of(sheet.to_python(skip_empty_area=False), unseen)))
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


def _word_rows(element: ElementTree.Element) -> Iterator[list[str]]:
    """A Word document's paragraphs and table rows, each as a list of cells."""
    for child in element:
        if child.tag.endswith("}p"):
            yield from (line.split("\t") for line in _word_text(child).split("\n"))
        elif child.tag.endswith("}tr"):
            cells = child.iterfind("{*}tc")
            yield ["\n".join(map(_word_text, cell.iterfind(".//{*}p"))) for cell in cells]
        else:
            yield from _word_rows(child)


def _word_text(paragraph: ElementTree.Element) -> str:
    signs = {"tab": "\t", "br": "\n", "noBreakHyphen": "-"}
    parts = ((each.tag.rpartition("}")[2], each) for each in paragraph.iterfind(".//{*}r/*"))
    return "".join(each.text or "" if tag == "t" else signs.get(tag, "") for tag, each in parts)
