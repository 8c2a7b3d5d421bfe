"""The main window. It joins the store, the session and the screens, and is the pages' Shell."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
)

from engine.errors import Refusal
from engine.record import Record
from engine.record_format import content_id, read_record
from engine.store import Store
from gui.app import table_actions
from gui.app.menu import Menu
from gui.app.stack import Stack
from gui.kit import i18n
from gui.kit.i18n import explain, tr
from gui.kit.languages import LANGUAGES
from gui.kit.page import Page
from gui.kit.theme import theme
from gui.session import Session, now
from gui.system import appearance
from gui.system.appearance import Pace
from gui.system.projector import Projector
from gui.system.settings import load_settings, save_settings
from gui.system.sound import Sounds
from gui.system.speech import Announcer

if TYPE_CHECKING:
    from gui.table.screen import TableScreen

CLASS_LISTS = (".txt", ".csv", ".sdv", ".tsv", ".xlsx")
RETRY_MS = 5000


@dataclass
class Flags:
    """From the command line. None of them is remembered."""

    language: str | None = None
    seed: int | None = None
    no_animation: bool = False


class Window(Stack):
    def __init__(self, folder: Path, flags: Flags) -> None:
        super().__init__()
        self.folder, self.flags = folder, flags
        self.store = Store(folder)
        self.settings = load_settings(folder)
        self.session = Session(self.store, self)
        self.sounds, self.announcer = Sounds(self), Announcer(self)
        self.projector = Projector(self)
        self.menu = Menu(self)
        self.table: TableScreen | None = None
        self._projected: tuple[object, object] = (None, None)
        self._quit_confirmed = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._save_again)
        self.setWindowTitle("Omkast")
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 480)
        self.session.changed.connect(self.announcer.hush)  # Before the table has its say.
        self.session.changed.connect(self.tell_notices)
        self.top_changed.connect(self._on_top_changed)
        self.projector.changed.connect(self._on_top_changed)
        appearance.follow_system(self.apply_settings)
        self.apply_settings()

    @property
    def animated(self) -> bool:
        return not (self.flags.no_animation or appearance.motion_reduced(self.settings))

    @property
    def at_table(self) -> "TableScreen | None":
        """The table, if a game is on it and nothing covers it."""
        return self.table if self.screen_in_view is self.table and not self.dialogs else None

    def change_settings(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.settings, name, value)
        if "language" in changes:
            self.flags.language = None
        save_settings(self.settings, self.folder)
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.settings
        chosen = settings.language if settings.language in LANGUAGES else None
        i18n.set_language(self.flags.language or chosen)
        appearance.set_theme(settings, self.size())
        self.sounds.muted = settings.muted
        QTimer.singleShot(0, self, lambda: self.announcer.set_aloud(self.settings.spoken))
        if self.table:
            self.table.director.set_pace(self._pace())
        self.show_top()

    def open(self, page: Page) -> None:
        if page.private and self.projector.shared:
            question = tr("The class can see this screen. Show it anyway?")
            self.ask(question, tr("Show"), partial(super().open, page))
        else:
            super().open(page)

    def swap_screens(self) -> None:
        while self.pages and self.pages[-1].private:
            self.back()
        self.projector.swap()

    def go_home(self) -> None:
        self.set_base(self._start_page())

    def start_game(self, record: Record, projector: bool = False) -> None:
        self.session.start(replace(record, seed=self.flags.seed))
        if self.flags.seed is not None:
            self.flags.seed += 1  # Repeatable, but Play again must not deal the same dice.
        self._go_to_table()
        if projector:
            self.projector.switch(True)

    def continue_game(self, game_id: str) -> None:
        try:
            self.session.resume(self.store.load(game_id))
        except Refusal as refusal:
            self.tell(explain(refusal))
        else:
            self._go_to_table()

    def open_record(self, record: Record) -> None:
        if record.seed is None and self.flags.seed is not None:
            record = replace(record, id=record.id or content_id(record), seed=self.flags.seed)
        self.session.resume(self.store.adopt(record, now()))
        self._go_to_table()

    def open_file(self, path: Path) -> None:
        """A record, or a class list."""
        if path.suffix.lower() in CLASS_LISTS:
            from gui.classroom.page import ClassroomPage

            page = self.screen_in_view
            if not isinstance(page, ClassroomPage):
                self.open(page := ClassroomPage(self))
            page.open_file(path)
            return
        try:
            self.open_record(read_record(path))
        except Refusal as refusal:
            self.tell(tr("{file} cannot be opened.", file=path.name) + " " + explain(refusal))

    def reload_game(self) -> None:
        if self.base is not self.table:
            return
        try:
            self.session.resume(self.store.load(str(self.session.game.setup.id)))
        except Refusal:
            self.base = self._start_page()
            self.show_top()

    def tell_notices(self) -> None:
        for notice in self.store.take_notices():
            self.tell(explain(notice))
        if self.store.unsaved:
            self._retry.start()

    def _save_again(self) -> None:
        self.store.flush()
        self.tell_notices()

    def _start_page(self) -> Page:
        from gui.screens.start import StartPage

        return StartPage(self)

    def _pace(self) -> Pace:
        reduced, settings = appearance.motion_reduced(self.settings), self.settings
        return Pace(self.flags.no_animation, reduced, settings.calm, settings.truth_only)

    def _go_to_table(self) -> None:
        if not self.table:
            from gui.app.toolbar import Toolbar
            from gui.table.director import Director
            from gui.table.screen import TableScreen

            director = Director(self.session, self._pace())
            director.commanded.connect(partial(table_actions.obey, self))
            director.motion.sounded.connect(self.sounds.play)
            director.motion.stepped.connect(self.sounds.prepare)
            director.announced.connect(self._announce)
            self.table = TableScreen(director, Toolbar(self, director))
            self.table.protocol.correction_wanted.connect(partial(table_actions.correct, self))
        self.set_base(self.table)

    def _announce(self, text: str) -> None:
        self.announcer.announce(text, aloud=not self.settings.muted)

    def _on_top_changed(self) -> None:
        projector, wall = self.projector, self.projector.wall
        if self.table:
            hidden = projector.shared and projector.blank is not None
            self.table.director.set_paused(hidden or not self.at_table)
            self.table.set_audience(projector.shared, bool(wall), bool(projector.blank))
        top = self.screen_in_view
        if projector.shared and isinstance(top, Page) and top.private and self._projected[0]:
            self._projected = None, None
            self.back()  # The second screen has just gone, and the class may now see this one.
            return
        if projector.shared and projector.blank:
            projector.blank.raise_()
            projector.blank.setFocus()
        elif not self.focusWidget() or not self.focusWidget().isVisible():
            self.restore_focus()
        if wall and (wall, top) != self._projected:
            content = top.projected() if isinstance(top, Page) else None
            if not content and self.table and self.base is self.table:
                content = self.table.projected()
            wall.set_content(content)
        self._projected = wall, top
        self.tell_notices()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.menu.press(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.projector.shared and self.projector.blank:
            self.projector.blank.resize(self.size())
        if appearance.unit_for(self.size()) != theme.unit:
            appearance.set_theme(self.settings, self.size())
            self.show_top()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.store.flush()
        if self.store.unsaved and not self._quit_confirmed:
            event.ignore()
            self.ask(
                tr("The latest moves could not be saved. Quit anyway?"), tr("Quit"), self._quit
            )
            return
        self.projector.switch(False)
        if self.table:
            self.table.director.set_paused(True)

    def _quit(self) -> None:
        self._quit_confirmed = True
        self.close()
