"""Dates, as paper has them."""

from datetime import date, datetime

from engine.record import Record
from gui.kit.i18n import tr


def played_on(record: Record) -> str:
    return written_date(datetime.fromisoformat(record.date)) if record.date else ""


def written_date(day: date) -> str:
    return tr("{year}-{month}-{day}", year=day.year, month=f"{day:%m}", day=f"{day:%d}")
