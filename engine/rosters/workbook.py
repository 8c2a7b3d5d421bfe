"""The sheets of an .xlsx file, as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator

from engine.errors import Refusal
from engine.files import MEGABYTE
from engine.rosters.tables import MOST_COLUMNS, BadList, Row, tidy_rows

MOST_MEGABYTES_UNPACKED = 50
_MOST_BLANK_ROWS = 2000
"""A formatted sheet goes on for a million empty rows."""


def sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    """The title and rows of each sheet that Excel shows."""
    try:
        _check_archive(data)
        import openpyxl

        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in shown:
                # Some school systems state the size of every sheet as one cell.
                sheet.reset_dimensions()
            return [(sheet.title, tidy_rows(_texts(sheet.values))) for sheet in shown]
    except Refusal:
        raise
    except Exception:
        # zipfile, the XML parser and openpyxl each have their own errors, and quote the content.
        raise Refusal(BadList.DAMAGED) from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > MOST_MEGABYTES_UNPACKED * MEGABYTE:
        raise Refusal(BadList.UNPACKS_TOO_BIG, megabytes=MOST_MEGABYTES_UNPACKED)
    if not any(part.filename.startswith("xl/") for part in parts):
        raise Refusal(BadList.OTHER_KIND)


def _texts(rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
    blank = 0
    for row in rows:
        cells = ["" if value is None else str(value) for value in row[:MOST_COLUMNS]]
        blank = 0 if any(cells) else blank + 1
        if blank > _MOST_BLANK_ROWS:
            return
        yield cells
