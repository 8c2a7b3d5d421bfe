"""Which page or dialog a command opens, and what it is given. Each is imported on first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction

from engine.errors import Refusal
from engine.record import Record
from engine.record_format import read_record
from engine.store.store import Store
from gui.app.stack import Stack
from gui.kit.i18n import explain, tr
from gui.kit.page import Page
from gui.session import Session
from gui.system.preferences import Preferences
from gui.system.projector import Projector
from gui.system.sound import Sounds
from gui.system.speech import Announcer

CLASS_LISTS = (".txt", ".csv", ".sdv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class Pages:
    stack: Stack
    store: Store
    session: Session
    preferences: Preferences
    projector: Projector
    announcer: Announcer
    sounds: Sounds

    def _open(self, page: Page) -> None:
        """A page's own key, pressed on that page, does nothing."""
        if type(page) is not type(self.stack.screen_in_view):
            self.stack.open(page)

    def start_page(self, actions: Mapping[str, QAction]) -> Page:
        from gui.screens.start import StartPage

        return StartPage(self.stack, self.store, self.session, self.preferences, actions)

    def players(self) -> None:
        from gui.screens.players import PlayersPage

        self._open(PlayersPage(self.stack, self.session))

    def correction(self, *turn: int) -> None:
        """Of a seat and a round, or of the latest turn."""
        from gui.screens.correction import CorrectionPage

        self._open(CorrectionPage(self.stack, self.session, *turn))

    def rules(self) -> None:
        from gui.screens.rules import RulesPage

        self._open(RulesPage(self.stack, self.session.state if self.stack.has_table else None))

    def settings(self) -> None:
        from gui.screens.settings import SettingsPage

        self._open(SettingsPage(self.stack, self.preferences, self.announcer))

    def about(self) -> None:
        from gui.screens.about import AboutPage

        self._open(AboutPage(self.stack))

    def classroom(self, class_list: Path | None = None) -> None:
        from gui.classroom.page import ClassroomPage

        self._open(ClassroomPage(self.stack, self.store.classes, self.session, self.projector))
        if class_list and isinstance(page := self.stack.screen_in_view, ClassroomPage):
            page.open_file(class_list)

    def report(self) -> None:
        from gui.classroom.report_page import ReportPage

        self._open(ReportPage(self.stack, self.store.classes, [self.session.game.record]))

    def history(self) -> None:
        from gui.history.history_page import HistoryPage

        self._open(HistoryPage(self.stack, self.store, self.session, self.replay))

    def replay(self, record: Record) -> None:
        from gui.history.replay_page import ReplayPage
        from gui.history.timeline import Timeline

        def show(timeline: Timeline) -> None:
            page = ReplayPage(self.stack, timeline, self.preferences)
            page.playback.motion.sounded.connect(self.sounds.play)
            self._open(page)

        self.stack.work(tr("Opening the game…"), partial(Timeline, record), show)

    def statistics(self) -> None:
        from gui.history.statistics_page import StatisticsPage

        self._open(StatisticsPage(self.stack, self.store))

    def review(self) -> None:
        from gui.coach.review_page import ReviewPage

        self._open(ReviewPage(self.stack, self.session.game.record))

    def lab(self) -> None:
        from gui.coach.lab_page import LabPage

        self._open(LabPage(self.stack, self.preferences))

    def paper(self) -> None:
        from gui.export.paper_page import PaperPage

        self._open(PaperPage(self.stack))

    def export(self) -> None:
        from gui.export.export_page import ExportPage

        self._open(ExportPage(self.stack, self.session.game.record))

    def print_game(self) -> None:
        from gui.export.pdf import protocol_paper
        from gui.paper.output import print_paper

        print_paper(self.stack, protocol_paper(self.session.game.record))

    def back_up(self) -> None:
        from gui.history.backup import back_up

        back_up(self.stack, self.store)

    def restore(self) -> None:
        from gui.history.backup import restore

        restore(self.stack, self.store, self.session)

    def choose_game(self) -> None:
        from gui.kit.file_dialog import file_dialog

        kinds = f"{tr('Omkast games')} (*.omkast);;{tr('All files')} (*)"
        file_dialog(self.stack.window(), tr("Open a game…"), kinds, self.open_file)

    def open_file(self, path: Path) -> None:
        """A record, or a class list."""
        if path.suffix.lower() in CLASS_LISTS:
            self.classroom(path)
            return
        try:
            self.session.adopt(read_record(path))
        except Refusal as refusal:
            failed = tr("{file} cannot be opened.", file=path.name)
            self.stack.tell(f"{failed} {explain(refusal)}")
