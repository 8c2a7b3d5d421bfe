"""The report's three tables, for the screen and for paper. In each, the class's line is first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.classroom.report import Report
from engine.classroom.results import Results, Tally
from gui.classroom import report_words as words
from gui.kit.i18n import percent, tr

_LATEST_MISSES = 12
_BETWEEN = ";    "


class Cell(NamedTuple):
    """One figure. It is `marked` if it shows trouble."""

    text: str
    tally: Tally
    marked: bool = False


class Line(NamedTuple):
    """A pupil's row, or the class's. It is `marked` if the pupil may need a hand."""

    name: str
    cells: Sequence[Cell]
    text: str
    marked: bool = False


class Table(NamedTuple):
    """Columns of figures under `headings`, and then one column of text."""

    headings: Sequence[str]
    text_heading: str
    lines: Sequence[Line]
    has_class_line: bool
    """Whether the first line is the whole class's."""


def table_names() -> dict[Callable[[Report], Table], str]:
    return {by_week: tr("Week by week"), by_kind: tr("Kinds of sum"), misses: tr("Missed sums")}


def by_week(report: Report) -> Table:
    """The results week by week. None is marked: a team member answers only four sums a lesson."""
    weeks = report.weeks

    def cells(results: Results) -> list[Cell]:
        tallies = (results.by_week.get(week, Tally(0, 0)) for week in weeks)
        return [Cell(_text(each, results is report.whole_class), each) for each in tallies]

    return _table_with_remarks(report, [*map(words.week_name, weeks)], cells)


def by_kind(report: Report) -> Table:
    def cells(results: Results) -> list[Cell]:
        hard = report.hard if results is report.whole_class else results.hard
        tallies = ((results.by_kind[kind], kind in hard) for kind in report.kinds)
        return [Cell(words.tally_text(each), each, marked) for each, marked in tallies]

    return _table_with_remarks(report, [words.kind_names()[kind] for kind in report.kinds], cells)


def misses(report: Report) -> Table:
    """Each pupil's latest missed sums, and those that the class missed most."""
    often = _BETWEEN.join(words.often_missed_text(*each) for each in report.most_missed)
    lines = _class_line(report, (), often)
    for results in report.pupils:
        texts = [words.miss_text(each) for each in reversed(results.missed[-_LATEST_MISSES:])]
        if len(results.missed) > _LATEST_MISSES:
            texts.append("…")
        lines.append(Line(results.name, (), _BETWEEN.join(texts), results in report.need_a_hand))
    return Table((), tr("Sums that were missed"), lines, len(lines) > len(report.pupils))


def _table_with_remarks(
    report: Report, headings: list[str], cells: Callable[[Results], list[Cell]]
) -> Table:
    lines = _class_line(report, cells(report.whole_class), words.class_remarks(report))
    lines += [
        Line(
            results.name,
            cells(results),
            words.remarks(results, report),
            results in report.need_a_hand,
        )
        for results in report.pupils
    ]
    return Table(headings, tr("Worth noticing"), lines, len(lines) > len(report.pupils))


def _class_line(report: Report, cells: Sequence[Cell], text: str) -> list[Line]:
    """The whole class's line, or none if only small groups have played."""
    return [Line(tr("The whole class"), cells, text)] if report.whole_class.total.asked else []


def _text(tally: Tally, as_share: bool) -> str:
    """A cell's figure. A class's weeks are easier to compare in per cent."""
    return percent(tally.share) if as_share and tally.asked else words.tally_text(tally)
