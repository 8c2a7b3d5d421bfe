"""The teacher's report on the screen. It has no view for the projector."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from engine.answers import Answers, answers_of
from engine.classroom.report import Report, Tally, Work, report
from engine.game import Game
from engine.progress import Progress
from engine.questions import Kind
from engine.store.class_rows import SchoolClass
from engine.store.store import Store
from gui.classroom.report_paper import report_paper
from gui.classroom.words import (
    hard_sum_text,
    kind_names,
    miss_text,
    period,
    pupil_names,
    tally_text,
)
from gui.kit.canvas import CENTRE, LEFT, Canvas
from gui.kit.controls import Choice
from gui.kit.flow import Flow
from gui.kit.i18n import percent, tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Picture, column, fill, heading, label
from gui.paper.output import paper_buttons
from gui.session import unchanged

Span = tuple[Sequence[Answers], Report]
_SHOWN_MISSES = 8
"""The latest; paper has them all."""


def open_report(
    nav: Navigator, store: Store, class_id: str | None, game: Game | None = None
) -> None:
    """Of `game`, or else of all the class's games."""
    school_class = store.classes.get(class_id)
    names = pupil_names(school_class) if school_class else None

    def work(progress: Progress) -> list[Span]:
        if game:
            games = [answers_of(game.setup, game.state)]
        else:
            games = store.classes.lessons(str(class_id), progress)
        spans = [games, games[-1:]] if games[1:] else [games]
        return [(each, report(each, names)) for each in spans]

    def show(spans: list[Span]) -> None:
        page = ReportPage(nav, spans, school_class)
        same_games = unchanged(store, *(each.id for each in spans[0][0]))
        page.stands = lambda: same_games() and store.classes.get(class_id) == school_class
        nav.open(page)

    nav.work(tr("Making the report…"), work, show)


class ReportPage(Page):
    private = True

    def __init__(self, nav: Navigator, spans: list[Span], school_class: SchoolClass | None) -> None:
        """`spans` is all the games; and then the latest, if there are several."""
        super().__init__(nav)
        self._spans, self._class = spans, school_class
        self._games, self._report = spans[0]

    def title(self) -> str:
        return tr("Teacher’s report") + (f" · {self._class.name}" if self._class else "")

    def build(self, body: QBoxLayout) -> None:
        span: list[QWidget] = [label(period(self._games), tone="soft", wrap=False)]
        if len(self._spans) > 1:
            spans = {False: tr("All games"), True: tr("The latest game")}
            latest = len(self._games) == 1
            span.insert(0, Choice(tr("Games"), spans, latest, self._set_latest))
        body.addLayout(Flow(*span))
        if self._report.everyone.questions:
            pupils = _pupils_table if theme.text == 1 else _pupils_list
            fill(body, _class_card(self._report), pupils(self._report), None)
        else:
            how = tr(
                "The report shows answers from Pluss og minus, at the levels Step by step "
                "and Mental maths."
            )
            fill(body, Card(heading(tr("No answers yet")), label(how)), None)

    def footer(self) -> list[QWidget]:
        if not self._report.everyone.questions:
            return []
        name = self._class.name if self._class else ""
        return paper_buttons(
            self.nav,
            lambda: report_paper(self._report, name, period(self._games)),
            f"{tr('Teacher’s report')} {name}",
        )

    def _set_latest(self, latest: bool) -> None:
        self._games, self._report = self._spans[latest]
        self.rebuild()


def _class_card(report: Report) -> Card:
    tiles = QGridLayout()
    tiles.setSpacing(px(18))
    across = len(report.kinds) if theme.text == 1 else len(report.kinds) // 2
    for place, kind in enumerate(report.kinds):
        tally = report.everyone.tally(kind)
        share = percent(tally.right / tally.asked) if tally.asked else "–"
        name, count = label(kind_names()[kind], 16, bold=True), label(tally_text(tally), 15)
        tile = column(None, name, label(share, 30, bold=True), _bar(tally), count, gap=2)
        tiles.addLayout(tile, *divmod(place, across))
        tiles.setColumnStretch(place % across, 1)
    note = label(tr("Right on the first try. One sum can be of several kinds."), 16, tone="soft")
    card = Card(heading(tr("The whole class")), note, tiles, gap=6)
    if hardest := [hard_sum_text(*each) for each in report.hardest]:
        card.add(label(tr("Missed most often"), 17, bold=True), label(_joined(hardest), 17))
    return card


def _bar(tally: Tally) -> Picture:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        track = rect.adjusted(1, 1, -1, -1)
        canvas.box(track, 5, theme.palette.band, theme.palette.line, 1)
        track.setWidth(track.width() * tally.right / (tally.asked or 1))
        canvas.box(track, 5, theme.palette.positive)

    return Picture(draw, tally_text(tally), 12)


def _pupils_list(report: Report) -> Card:
    """Large text has no room for columns."""
    card = Card(gap=2)
    for work in report.pupils:
        asked = [kind for kind in report.kinds if work.tally(kind).asked]
        tallies = [f"{kind_names()[kind]}: {tally_text(work.tally(kind))}" for kind in asked]
        card.add(label(work.name, bold=True), label(_joined(tallies) or "–", 17))
        if work.missed:
            card.add(_misses(work))
    return card


def _pupils_table(report: Report) -> Card:
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(8))
    grid.setVerticalSpacing(px(3))
    kinds = report.kinds
    for place, name in enumerate([tr("Pupil"), *(kind_names()[kind] for kind in kinds)]):
        grid.addWidget(
            _cell(name, theme.palette.ink_soft, True, CENTRE if place else LEFT), 0, place
        )
        grid.setColumnStretch(place, 2 if place else 3)
    for work in report.pupils:
        _add_pupil(grid, work, kinds)
    return Card(grid)


def _cell(text: str, colour: str, bold: bool, align: Qt.AlignmentFlag) -> Picture:
    """Unlike a label, it shrinks its text to the column."""

    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.text(rect, text, 17, colour, bold, align, least=8)

    return Picture(draw, text, 26)


def _add_pupil(grid: QGridLayout, work: Work, kinds: list[Kind]) -> None:
    line = grid.rowCount() + 1
    rule = Picture(lambda canvas, rect: canvas.box(rect, 0, theme.palette.line), "", 1)
    grid.addWidget(rule, line - 1, 0, 1, -1)
    grid.addWidget(_cell(work.name, theme.palette.ink, True, LEFT), line, 0)
    for place, kind in enumerate(kinds, 1):
        tally = work.tally(kind)
        colour = theme.palette.negative if tally.shaky else theme.palette.ink
        cell = _cell(tally_text(tally), colour, tally.shaky, CENTRE)
        cell.setAccessibleDescription(f"{work.name}, {kind_names()[kind]}")
        grid.addWidget(cell, line, place)
    if work.missed:
        grid.addWidget(_misses(work), line + 1, 1, 1, -1)


def _misses(work: Work) -> QWidget:
    missed = work.missed
    texts = ["…"] * (len(missed) > _SHOWN_MISSES) + [*map(miss_text, missed[-_SHOWN_MISSES:])]
    return label(_joined(texts), 15, tone="soft")


def _joined(sums: list[str]) -> str:
    """A line breaks between sums, never inside one."""
    return ";    ".join(text.replace(" ", "\u00a0") for text in sums)
