"""Which page or dialog a command opens, and what it is given. Each is imported on first use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QAction

from engine.game import Game
from engine.progress import Progress
from engine.record import Record
from engine.store.store import Store
from gui.app.stack import Stack
from gui.kit.i18n import tr
from gui.kit.page import Page
from gui.session import Session, unchanged
from gui.system.projector import Projector
from gui.system.settings import Preferences
from gui.system.sound import Sounds
from gui.system.speech import Announcer

if TYPE_CHECKING:
    from engine.solver.review import Review
    from gui.app.cover import Cover

T = TypeVar("T")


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
        """Open `page`, unless a page of the same type is already on top."""
        if type(page) is not type(self.stack.top):
            self.stack.open(page)

    def cover_for(self, page: Page) -> "Cover | None":
        """The cover to show instead of a private page, or None if no pupil can be looking."""
        if not self.needs_cover(page):
            return None
        from gui.app.cover import Cover

        return Cover(self.stack, page, self.preferences, self.stack.uncover)

    def needs_cover(self, page: Page) -> bool:
        """Whether pupils could see this private page if it were shown now."""
        if not self.store.classes.hold_names():
            # No pupil's name is stored yet, but the teacher may be entering the first list.
            return self.projector.shared and not page.for_families
        # A single screen may be mirrored to a projector. And a teacher who has set a code on the
        # cover lets pupils use this laptop, however many screens it has.
        return not self.projector.has_own_screen or bool(self.preferences.cover_code)

    def start_page(self, actions: Mapping[str, QAction]) -> Page:
        from gui.screens.start import StartPage

        return StartPage(
            self.stack, self.store, self.session, self.preferences, actions, self.person
        )

    def players(self) -> None:
        if self.session.game.setup.lesson:
            from gui.classroom.players_page import ClassPlayersPage

            self._open(ClassPlayersPage(self.stack, self.session, self.store.classes))
        else:
            from gui.screens.players import PlayersPage

            self._open(PlayersPage(self.stack, self.session))

    def correction(self, *turn: int) -> None:
        """Correct the dice of `turn`, a seat and a round; or else of the latest turn."""
        from gui.screens.correction import CorrectionPage

        self._open(CorrectionPage(self.stack, self.session, *turn))

    def rules(self) -> None:
        from gui.screens.rules import RulesPage

        in_play = self.session.state if self.stack.has_table else None
        self._open(RulesPage(self.stack, in_play, self.projector))

    def settings(self) -> None:
        from gui.screens.settings import SettingsPage

        self._open(SettingsPage(self.stack, self.preferences, self.announcer))

    def about(self) -> None:
        from gui.screens.about import AboutPage

        self._open(AboutPage(self.stack))

    def classroom(self, class_list: Path | None = None) -> None:
        from gui.classroom.page import ClassroomPage

        self._open(
            ClassroomPage(self.stack, self.store, self.session, self.projector, self.preferences)
        )
        if isinstance(page := self.stack.screen_in_view, ClassroomPage):
            page.setup.use_second_screen()
            if class_list:
                page.take(class_list)

    def report(self) -> None:
        from gui.classroom.report_page import open_report

        game = self.session.game
        open_report(
            self.stack, self.store, self.projector, self.preferences, game.setup.class_id, game
        )

    def history(self) -> None:
        from gui.history.history_page import HistoryPage

        page = HistoryPage(self.stack, self.store, self.session, self)
        self.stack.work(
            tr("Going through the games…"), self.store.refresh, lambda _: self._open(page)
        )

    def person(self, name: str = "") -> None:
        """Open a person's page; without a name, that of whoever has played most."""
        from engine.store.trophies import read_trophies
        from gui.history.person_page import PersonPage

        self.stack.work(
            tr("Going through the games…"),
            lambda progress: read_trophies(self.store, progress),
            lambda trophies: self._open(PersonPage(self.stack, self.store, trophies, name)),
        )

    def _open_for_game(
        self, game_id: str | None, work: Callable[[Game, Progress], T], make: Callable[[T], Page]
    ) -> None:
        """Open the page that `make` builds from `work` on a saved game, or the one at the table."""
        game_id = str(game_id or self.session.game_id)
        at_table = self.session.game if game_id == self.session.game_id else None

        def read(progress: Progress) -> T:
            if at_table:
                return work(at_table, progress)
            game = self.store.open(game_id, lambda share: progress(share / 2))
            return work(game, lambda share: progress((1 + share) / 2))

        self.stack.work(tr("Going through the game…"), read, self._opener(game_id, make))

    def _opener(self, game_id: str, make: Callable[[T], Page]) -> Callable[[T], None]:
        """A function that opens `make`'s page. The page closes if the game changes."""
        still_valid = unchanged(self.store, game_id)

        def show(result: T) -> None:
            page = make(result)
            page.still_valid = still_valid
            self._open(page)

        return show

    def replay(self, game_id: str) -> None:
        from gui.history.replay_page import ReplayPage
        from gui.history.timeline import Timeline

        def make(timeline: Timeline) -> Page:
            page = ReplayPage(self.stack, timeline, self.preferences)
            page.playback.motion.sounded.connect(self.sounds.play)
            return page

        def work(progress: Progress) -> Timeline:
            return Timeline(self.store.load(game_id), progress)

        self.stack.work(tr("Opening the game…"), work, self._opener(game_id, make))

    def review(self, game_id: str | None = None) -> None:
        from gui.coach.review_page import ReviewPage

        def work(game: Game, progress: Progress) -> tuple[Record, "Review"]:
            from engine.solver.review import review

            return game.setup, review(game.record, progress, game.state)

        self._open_for_game(game_id, work, lambda found: ReviewPage(self.stack, *found))

    def paper(self) -> None:
        from gui.export.paper_page import PaperPage

        self._open(PaperPage(self.stack))

    def export(self, game_id: str | None = None) -> None:
        from gui.export.export_page import ExportPage

        self._open_for_game(
            game_id,
            lambda game, _: game,
            lambda game: ExportPage(self.stack, game.record, game.state),
        )

    def print_game(self) -> None:
        from gui.export.pdf import protocol_paper
        from gui.paper.output import print_paper

        print_paper(self.stack, protocol_paper(self.session.game.setup, self.session.state))

    def back_up(self) -> None:
        from gui.history.backup import back_up

        back_up(self.stack, self.store)

    def restore(self) -> None:
        from gui.history.backup import restore

        restore(self.stack, self.store)

    def choose_game(self) -> None:
        from gui.kit.file_dialog import file_dialog

        kinds = f"{tr('Omkast games')} (*.omkast);;{tr('All files')} (*)"
        file_dialog(self.stack.window(), tr("Open a game…"), kinds, self.open_file)

    def open_file(self, path: Path) -> None:
        """Open a game's record at the table, or a class list in the classroom."""
        if _is_class_list(path):
            self.classroom(path)
        else:
            self.session.adopt(path)


def _is_class_list(path: Path) -> bool:
    if path.suffix == ".omkast":  # The usual case need not wait for the import.
        return False
    from engine.rosters import ENDINGS

    return path.suffix.lower() in ENDINGS
