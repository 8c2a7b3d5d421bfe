"""The report's three tables, for the screen and for paper. The whole class comes first in each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.classroom.report import Report
from engine.classroom.work import Tally, Work
from gui.classroom import report_words as words
from gui.kit.i18n import percent, tr

_LATEST_MISSES = 12
_BETWEEN = ";    "


class Cell(NamedTuple):
    text: str
    tally: Tally
    marked: bool = False


class Line(NamedTuple):
    name: str
    cells: Sequence[Cell]
    text: str
    marked: bool = False


class Table(NamedTuple):
    headings: Sequence[str]
    """Over the cells."""
    text_heading: str
    lines: Sequence[Line]


def by_week(report: Report) -> Table:
    """No week is marked: in a team, a pupil answers only four sums a lesson."""
    weeks = report.weeks

    def cells(work: Work) -> list[Cell]:
        tallies = (work.by_week.get(week, Tally(0, 0)) for week in weeks)
        return [Cell(_text(each, work is report.everyone), each) for each in tallies]

    return _remarked(report, [*map(words.week_name, weeks)], cells)


def by_kind(report: Report) -> Table:
    def cells(work: Work) -> list[Cell]:
        hard = report.hard if work is report.everyone else work.hard
        tallies = ((work.by_kind[kind], kind in hard) for kind in report.kinds)
        return [Cell(words.tally_text(each), each, marked) for each, marked in tallies]

    return _remarked(report, [words.kind_names()[kind] for kind in report.kinds], cells)


def misses(report: Report) -> Table:
    often = _BETWEEN.join(words.often_missed_text(*each) for each in report.most_missed)
    lines = [Line(tr("The whole class"), (), often)]
    for work in report.pupils:
        texts = [words.miss_text(each) for each in reversed(work.missed[-_LATEST_MISSES:])]
        more = ["…"] * (len(work.missed) > _LATEST_MISSES)
        lines.append(Line(work.name, (), _BETWEEN.join(texts + more), work in report.need_a_hand))
    return Table((), tr("Sums that were missed"), lines)


def _remarked(report: Report, headings: list[str], cells: Callable[[Work], list[Cell]]) -> Table:
    lines = [Line(tr("The whole class"), cells(report.everyone), words.class_remarks(report))]
    lines += [
        Line(work.name, cells(work), words.remarks(work, report), work in report.need_a_hand)
        for work in report.pupils
    ]
    return Table(headings, tr("Worth noticing"), lines)


def _text(tally: Tally, as_share: bool) -> str:
    """A class's weeks are easier to compare in per cent."""
    return percent(tally.share) if as_share else words.tally_text(tally)
