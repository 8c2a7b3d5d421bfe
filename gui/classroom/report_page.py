"""The teacher's report on the screen. It has no view for the projector."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QWidget
from shiboken6 import isValid

from engine.answers import Answers, answers_of
from engine.classroom import practice
from engine.classroom.report import RECENT_WEEKS, Report, recent, report
from engine.game import Game
from engine.progress import Progress
from engine.store.class_rows import SchoolClass
from engine.store.store import Store
from gui.classroom import report_tables
from gui.classroom.practice_sheets import PracticeSheetsPage
from gui.classroom.report_grid import ReportGrid
from gui.classroom.report_paper import report_paper
from gui.classroom.report_words import period, sentences, what_counts
from gui.classroom.warm_up import WarmUpPage
from gui.classroom.words import pupil_names
from gui.kit.canvas import Canvas
from gui.kit.controls import Button, Choice
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Picture, column, fill, heading, label, row
from gui.paper.output import paper_buttons
from gui.session import unchanged
from gui.system.projector import Projector
from gui.system.settings import Preferences


class Span(Enum):
    """Which games a report covers."""

    THIS_GAME = auto()
    RECENT = auto()
    ALL = auto()
    LATEST_GAME = auto()


Spans = dict[Span, Sequence[Answers]]


def open_report(
    nav: Navigator,
    store: Store,
    projector: Projector,
    preferences: Preferences,
    class_id: str | None,
    game: Game | None = None,
) -> None:
    """Make the report and show it: for `game` if given, or else for the class's latest weeks."""
    school_class = store.classes.get(class_id)

    def work(progress: Progress) -> tuple[Spans, Report]:
        games = store.classes.lessons(school_class.id, progress) if school_class else []
        spans: Spans = {}
        if game:
            spans[Span.THIS_GAME] = [answers_of(game.setup, game.state)]
        if len(weeks := recent(games)) < len(games):
            spans[Span.RECENT] = weeks
        if len(games) > 1 or not game:
            spans[Span.ALL] = games
        if len(games) > 1 and not game:
            spans[Span.LATEST_GAME] = games[-1:]
        return spans, _report_of(next(iter(spans.values())), school_class)

    def show(made: tuple[Spans, Report]) -> None:
        spans, first = made
        page = ReportPage(nav, projector, preferences, school_class, spans, first)
        page.for_families = not (game and game.setup.lesson)
        same_games = unchanged(store, *{each.id for games in spans.values() for each in games})
        page.stands = lambda: same_games() and store.classes.get(class_id) == school_class
        nav.open(page)

    nav.work(tr("Making the report…"), work, show)


class ReportPage(Page):
    widest = 1300

    def __init__(
        self,
        nav: Navigator,
        projector: Projector,
        preferences: Preferences,
        school_class: SchoolClass | None,
        spans: Spans,
        first: Report,
    ) -> None:
        super().__init__(nav)
        self._projector, self._class, self._games = projector, school_class, spans
        self._preferences = preferences
        self._class_name = school_class.name if school_class else ""
        self._span, self.report = next(iter(spans)), first
        self._table: Callable[[Report], report_tables.Table] = report_tables.by_week
        self._day = date.today().toordinal()
        """The seed for practice. It lasts all day, so that a lost sheet can be printed again."""

    def title(self) -> str:
        return " · ".join(filter(None, (tr("Teacher’s report"), self._class_name)))

    def build(self, body: QBoxLayout) -> None:
        body.setSpacing(px(6))
        if not self.report.has_answers:
            fill(body, Flow(*self._span_choice()), _no_answers(), None)
            return
        tables: dict[Callable[[Report], report_tables.Table], str] = {
            report_tables.by_week: tr("Week by week"),
            report_tables.by_kind: tr("Kinds of sum"),
            report_tables.misses: tr("Missed sums"),
        }
        choice = Choice(tr("Table"), tables, self._table, self._set_table, size=15)
        note = label(f"{period(self.report.games)} · {what_counts()}", 14, tone="soft")
        body.addWidget(_summary(self.report))
        if theme.text > 1:  # A second row in the footer would leave the table too little.
            body.addLayout(Flow(*self._paper_buttons()))
        body.addLayout(Flow(choice, *self._span_choice(), gap=28 if theme.text == 1 else 4))
        body.addWidget(note)
        body.addWidget(ReportGrid(tables[self._table], self._table(self.report)), stretch=1)

    def cover_buttons(self) -> list[QWidget]:
        return [Button(tr("Start a warm-up"), self._warm_up, size=17)]

    def footer(self) -> list[QWidget]:
        buttons: list[QWidget] = [Button(tr("Start a warm-up"), self._warm_up, "primary")]
        if self.report.pupils:
            buttons.append(Button(tr("A worksheet for each pupil"), self._worksheets))
        if self.report.has_answers and theme.text == 1:
            buttons += self._paper_buttons()
        return buttons

    def _paper_buttons(self) -> list[QWidget]:
        name = f"{tr('Teacher’s report')} {self._class_name}"
        return paper_buttons(
            self.nav, lambda: report_paper(self.report, self._class_name), name, ""
        )

    def _span_choice(self) -> list[QWidget]:
        names = {
            Span.THIS_GAME: tr("This game"),
            Span.RECENT: tr("The latest {count} weeks", count=RECENT_WEEKS),
            Span.ALL: tr("All games"),
            Span.LATEST_GAME: tr("The latest game"),
        }
        offered = {span: names[span] for span in self._games}
        choice = Choice(tr("Games"), offered, self._span, self._set_span, size=15)
        return [choice] if len(offered) > 1 else []

    def _set_span(self, span: Span) -> None:
        def show(made: Report | None = None) -> None:
            if made:
                self._span, self.report = span, made
            if isValid(self):  # A pulled cable may have closed the page meanwhile.
                self.rebuild()

        games, school_class = self._games[span], self._class
        self.nav.work(
            tr("Making the report…"),
            lambda _: _report_of(games, school_class),
            show,
            stopped=show,
        )

    def _set_table(self, table: Callable[[Report], report_tables.Table]) -> None:
        self._table = table
        self.rebuild()

    def _warm_up(self) -> None:
        below_zero = self._preferences.settings.ask_below_zero
        sums = practice.warm_up(self.report, self._day, below_zero)
        self.nav.open(WarmUpPage(self.nav, self._projector, sums))
        self._projector.switch(True)
        # On the only screen, Back must not lead here, even if the teacher once chose to show it.
        if self._projector.shared:
            self.nav.back(self)

    def _worksheets(self) -> None:
        below_zero = self._preferences.settings.ask_below_zero
        make_sheets = partial(practice.sheets, self.report, below_zero=below_zero)
        day = self._day

        def show(first: list[practice.Sheet]) -> None:
            page = PracticeSheetsPage(self.nav, make_sheets, self._class_name, day, first)
            page.stands = self.stands
            self.nav.open(page)

        self.nav.work(tr("Worksheet"), lambda _: make_sheets(day), show)


def _report_of(games: Sequence[Answers], school_class: SchoolClass | None) -> Report:
    return report(games, pupil_names(school_class) if school_class else None)


def _summary(report: Report) -> Card:
    palette = theme.palette
    colours = palette.positive, palette.accent, palette.negative
    found = report.sure, report.hard, report.need_a_hand
    lines = [
        row(_dot(colour if has_any else palette.line), label(sentence, 19), gap=10)
        for colour, has_any, sentence in zip(colours, found, sentences(report), strict=True)
    ]
    return Card(column(*lines, gap=6), padding=16)


def _dot(colour: str) -> Picture:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.disc(rect.center().x(), rect.center().y(), 7, colour)

    return Picture(draw, "", 16, 16)


def _no_answers() -> Card:
    why = tr(
        "“Everyone plays” records no pupil’s answers. They come from Pluss og minus in teams or "
        "one by one, at the levels Step by step and Mental maths."
    )
    meanwhile = tr("Until then, the warm-up and the worksheets have a mix of sums.")
    return Card(heading(tr("No answers yet")), label(why), label(meanwhile))
