"""The teacher's report on the screen. It has no view for the projector."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QWidget
from shiboken6 import isValid

from engine.answers import Answers, answers_of
from engine.classroom import practice
from engine.classroom.report import RECENT_WEEKS, Report, recent, report
from engine.classroom.saved_plan import LEFT_OUT, left_out_of_report
from engine.errors import Refusal
from engine.game import Game
from engine.progress import Progress
from engine.store.class_rows import SchoolClass
from engine.store.classes import Classes
from engine.store.store import Store
from gui.classroom import report_tables
from gui.classroom.practice_sheets import PracticeSheetsPage
from gui.classroom.report_grid import ReportGrid
from gui.classroom.report_lessons import ReportLessonsPage
from gui.classroom.report_paper import report_paper
from gui.classroom.report_spreadsheet import report_spreadsheet
from gui.classroom.report_words import period, sentences, what_counts
from gui.classroom.warm_up import WarmUpPage
from gui.classroom.words import pupil_names
from gui.kit.canvas import Canvas
from gui.kit.controls import Button, Choice
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Picture, column, fill, heading, label, row
from gui.paper.output import paper_buttons, save
from gui.session import unchanged
from gui.system.projector import Projector
from gui.system.settings import Preferences


class Span(Enum):
    """Which games a report covers."""

    THIS_GAME = auto()
    RECENT = auto()
    ALL = auto()
    LATEST_GAME = auto()


@dataclass(frozen=True)
class _Games:
    """What a report can be made from."""

    school_class: SchoolClass | None
    lessons: Sequence[Answers]
    left_out: set[str]
    this_game: Answers | None

    @property
    def spans(self) -> dict[Span, Sequence[Answers]]:
        """The spans that differ, with their games. The first is the one to open with."""
        games = [each for each in self.lessons if each.id not in self.left_out]
        answered = [each for each in games if each.pupils]
        spans: dict[Span, Sequence[Answers]] = {}
        if self.this_game:
            spans[Span.THIS_GAME] = [self.this_game]
        if len(weeks := recent(games)) < len(games):
            spans[Span.RECENT] = weeks
        if len(games) > 1 or not self.this_game:
            spans[Span.ALL] = games
        if len(answered) > 1 and not self.this_game:
            spans[Span.LATEST_GAME] = answered[-1:]
        return spans

    def report(self, span: Span | None = None) -> tuple[Span, Report]:
        """The report on `span`, or on the first span if that one is not on offer."""
        spans = self.spans
        span = span if span in spans else next(iter(spans))
        names = pupil_names(self.school_class) if self.school_class else None
        return span, report(spans[span], names)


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

    def work(progress: Progress) -> tuple[_Games, tuple[Span, Report]]:
        lessons = store.classes.lessons(school_class.id, progress) if school_class else []
        left_out = left_out_of_report(store.classes.choices(class_id or ""))
        this_game = answers_of(game.setup, game.state) if game else None
        games = _Games(school_class, lessons, left_out, this_game)
        return games, games.report()

    def show(made: tuple[_Games, tuple[Span, Report]]) -> None:
        games, first = made
        page = ReportPage(nav, store.classes, projector, preferences, games, first)
        page.for_families = not (game and game.setup.lesson)
        ids = {each.id for each in (*games.lessons, games.this_game) if each}
        same_games = unchanged(store, *ids)
        page.still_valid = lambda: same_games() and store.classes.get(class_id) == school_class
        nav.open(page)

    nav.work(tr("Making the report…"), work, show)


class ReportPage(Page):
    widest = 1300

    def __init__(
        self,
        nav: Navigator,
        classes: Classes,
        projector: Projector,
        preferences: Preferences,
        games: _Games,
        first: tuple[Span, Report],
    ) -> None:
        super().__init__(nav)
        self._classes, self._projector, self._preferences = classes, projector, preferences
        self._games = games
        self._class_name = games.school_class.name if games.school_class else ""
        self._span, self.report = first
        self._table: Callable[[Report], report_tables.Table] = report_tables.by_week
        self._day = date.today().toordinal()
        """The seed for practice. It lasts all day, so that a lost sheet can be printed again."""

    def title(self) -> str:
        return " · ".join(filter(None, (tr("Teacher’s report"), self._class_name)))

    def build(self, body: QBoxLayout) -> None:
        body.setSpacing(px(6))
        if not self.report.has_answers:
            fill(body, Flow(*self._span_choice(), *self._leave_out_button()), _no_answers(), None)
            return
        tables = report_tables.table_names()
        choice = Choice(tr("Table"), tables, self._table, self._set_table, size=15)
        note = label(f"{period(self.report.games)} · {what_counts()}", 14, tone="soft")
        body.addWidget(_summary(self.report))
        if theme.text > 1:  # A second row in the footer would leave the table too little.
            body.addLayout(Flow(*self._paper_buttons(), *self._leave_out_button()))
        body.addLayout(Flow(choice, *self._span_choice(), gap=28 if theme.text == 1 else 4))
        about = row(note, *(self._leave_out_button() if theme.text == 1 else ()))
        about.setStretchFactor(note, 1)
        body.addLayout(about)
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

        def save_spreadsheet() -> None:
            shown = self.report
            save(self.nav, name, ".xlsx", lambda _: report_spreadsheet(shown))

        paper = paper_buttons(
            self.nav, lambda: report_paper(self.report, self._class_name), name, ""
        )
        return [*paper, Button(tr("Spreadsheet…"), save_spreadsheet)]

    def _leave_out_button(self) -> list[QWidget]:
        games = self._games
        if self._span is Span.THIS_GAME or not any(each.pupils for each in games.lessons):
            return []
        caption = tr("Leave a lesson out") + "…"
        if count := sum(each.id in games.left_out for each in games.lessons):
            caption = trn("{n} lesson is left out", "{n} lessons are left out", count) + "…"
        button = Button(caption, self._choose_lessons, size=15)
        button.setObjectName("leave out")
        return [button]

    def _choose_lessons(self) -> None:
        games = self._games
        page = ReportLessonsPage(self.nav, games.lessons, games.left_out, self._leave_out)
        page.still_valid = self.still_valid
        self.nav.open(page)

    def _leave_out(self, game_ids: set[str]) -> None:
        assert self._games.school_class
        class_id = self._games.school_class.id
        self._games = replace(self._games, left_out=game_ids)
        self._set_span(self._span)
        try:
            choices = self._classes.choices(class_id) | {LEFT_OUT: sorted(game_ids)}
            self._classes.remember(class_id, choices)
        except Refusal as refusal:
            self.nav.tell(f"{explain(refusal)} {tr('These choices hold for today only.')}")

    def _span_choice(self) -> list[QWidget]:
        names = {
            Span.THIS_GAME: tr("This game"),
            Span.RECENT: tr("The latest {count} weeks", count=RECENT_WEEKS),
            Span.ALL: tr("All games"),
            Span.LATEST_GAME: tr("The latest game"),
        }
        offered = {span: names[span] for span in self._games.spans}
        choice = Choice(tr("Games"), offered, self._span, self._set_span, size=15)
        return [choice] if len(offered) > 1 else []

    def _set_span(self, span: Span) -> None:
        def show(made: tuple[Span, Report] | None = None) -> None:
            if made:
                self._span, self.report = made
            if isValid(self):  # A pulled cable may have closed the page meanwhile.
                self.rebuild()

        games = self._games
        self.nav.work(tr("Making the report…"), lambda _: games.report(span), show, stopped=show)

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
            page.still_valid = self.still_valid
            self.nav.open(page)

        self.nav.work(tr("Worksheet"), lambda _: make_sheets(day), show)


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
        "The lessons on the mountain record no pupil’s answers. They come from Other ways to "
        "play: in teams or one by one, at the levels Step by step and Mental maths."
    )
    meanwhile = tr("Until then, the warm-up and the worksheets have a mix of sums.")
    return Card(heading(tr("No answers yet")), label(why), label(meanwhile))
