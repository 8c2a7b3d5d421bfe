"""Dates in words, for paper and for the screen."""

from datetime import date, datetime

from engine.record import Record
from gui.kit.i18n import tr


def played_on(record: Record) -> str:
    """The day that a game began, as paper has it; empty if it is not known."""
    return written_date(datetime.fromisoformat(record.date)) if record.date else ""


def written_date(day: date) -> str:
    return tr("{year}-{month}-{day}", year=day.year, month=f"{day:%m}", day=f"{day:%d}")


def date_and_time(moment: str) -> str:
    """An ISO 8601 time as the screen shows it: "1 Mar 2026, 18:00". Anything else gives ""."""
    from PySide6.QtCore import QLocale  # The exports import this module without Qt.

    try:
        time = datetime.fromisoformat(moment)
    except ValueError:
        return ""
    month = QLocale().monthName(time.month, QLocale.FormatType.ShortFormat)
    day = tr("{day} {month} {year}", day=time.day, month=month, year=time.year)
    return f"{day}, {time:%H:%M}"


def this_month() -> str:
    """The month as the cup knows it: 2026-03."""
    return f"{date.today():%Y-%m}"


def month_name(month: str) -> str:
    """The name of a month that is written as 2026-03."""
    from PySide6.QtCore import QLocale

    return QLocale().standaloneMonthName(int(month[5:]))
