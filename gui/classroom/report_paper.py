"""The teacher's report on paper."""

from engine.classroom.report import Report, Work
from gui.classroom.words import hard_sum_text, kind_names, miss_text, tally_text
from gui.kit.i18n import tr
from gui.paper.grid import Grid, GridRow
from gui.paper.pages import Paper, Passage, entry, heading

_BETWEEN = ";    "


def report_paper(report: Report, class_name: str, period: str) -> Paper:
    kinds = report.kinds

    def cells(work: Work) -> list[str]:
        return [tally_text(work.tally(kind)) for kind in (*kinds, None)]

    rows = [GridRow(work.name, cells(work)) for work in report.pupils]
    rows.append(GridRow(tr("The whole class"), cells(report.everyone), strong=True))
    headings = [*(kind_names()[kind] for kind in kinds), tr("All sums")]
    passages = list(Grid(tr("Pupil"), headings, rows, 130, 26, 7, [len(kinds)]).passages())
    missed = [
        line
        for work in report.pupils
        if work.missed
        for line in entry(work.name, list(map(miss_text, work.missed)), _BETWEEN)
    ]
    if hardest := [hard_sum_text(*each) for each in report.hardest]:
        missed[:0] = entry(tr("The whole class"), hardest, _BETWEEN)
    passages.append(Passage(missed, heading(tr("Sums that were missed"))))
    about = f"{period}\n{tr('Right on the first try. One sum can be of several kinds.')}"
    return Paper(tr("Teacher’s report"), about, passages, class_name)
