"""The main window. It makes the parts and connects them; none of them knows it."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.correction import typed_dice
from engine.store.store import Store
from gui.app.actions import TOOLBAR, Actions
from gui.app.pages import Pages
from gui.app.stack import Stack
from gui.games.registry import ui_of
from gui.kit.background import Background
from gui.kit.garbage import collect_from_event_loop
from gui.kit.i18n import explain, set_language, tr
from gui.kit.page import Page
from gui.kit.scrolling import Scrolling
from gui.kit.theme import theme
from gui.session import Change, Session
from gui.system import appearance
from gui.system.audience import Audience
from gui.system.projector import Projector
from gui.system.settings import Preferences
from gui.system.single_instance import Request
from gui.system.sound import Sounds
from gui.system.speech import Announcer, tell_screen_reader
from gui.table.command import Command

if TYPE_CHECKING:
    from gui.table.screen import TableScreen

RETRY_MS = 5000
AFTER_THE_CONFETTI_MS = 5000


class Flags(NamedTuple):
    """The command line's options for this run. None of them is remembered."""

    language: str | None = None
    seed: int | None = None
    no_animation: bool = False


class Window(QWidget):
    _store_changed = Signal()

    def __init__(self, folder: Path, flags: Flags) -> None:
        super().__init__()
        collect_from_event_loop()
        self.store = Store(folder)
        self.preferences = Preferences(folder, flags.language, flags.no_animation)
        self.sounds, self.announcer = Sounds(self), Announcer(self)
        self.projector = Projector(self)
        self.stack = Stack(self, lambda page: self.pages.cover_for(page))
        self.session = Session(self.store, self.stack, self.preferences.settings.picks, flags.seed)
        for part in (self.preferences, self.session):
            part.setParent(self)
        self._store_check = Background(self)
        self.pages = Pages(
            self.stack,
            self.store,
            self.session,
            self.preferences,
            self.projector,
            self.announcer,
            self.sounds,
        )
        self.commands = Actions(self, self.pages, self.go_home)
        self.table: TableScreen | None = None
        self._projected: tuple[object, object] = (None, None)
        """The projector's window, and the screen whose picture it was last given."""
        self._paused: bool | None = None
        self._table_laid_out_for: tuple[Audience, bool] | None = None
        """The audience, and whether the projector was blanked."""
        self._quit_confirmed = False
        self._scrolling = Scrolling(self)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._save_again)
        self.setWindowTitle("Omkast")
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 480)
        self.session.changed.connect(self.announcer.hush)  # Before the table speaks of it.
        # A question that comes or goes redraws the table, which must know the new game by then.
        self.session.followed.connect(self.stack.close_outdated)
        self.session.followed.connect(self._show_notices)
        self.session.changed.connect(self.commands.refresh)
        self.session.changed.connect(self._on_change)
        self.session.picks_changed.connect(self.preferences.save_soon)
        # Queued: the signal may come from another thread, or from a page in mid-change.
        self._store_changed.connect(self._follow_store, Qt.ConnectionType.QueuedConnection)
        self.store.listen(lambda _: self._store_changed.emit())
        self.stack.tasks.bar_closed.connect(self._store_changed)
        self.session.opened.connect(self._go_to_table)
        self.session.lost.connect(self._on_game_lost)
        self.stack.top_changed.connect(self._update_screens)
        self.commands.menu_toggled.connect(self._update_screens)
        self.projector.placed.connect(self.stack.cover_again)
        self.projector.changed.connect(self._update_screens)
        self.preferences.changed.connect(self.apply_settings)
        appearance.follow_system(self.apply_settings)
        self.apply_settings()

    def apply_settings(self) -> None:
        """Put the language, theme, sound and pace into force, and redraw everything."""
        settings = self.preferences.settings
        set_language(self.preferences.language)
        appearance.set_theme(settings.theme, settings.large_text, self.size())
        self.sounds.muted = settings.muted
        QTimer.singleShot(0, self, lambda: self.announcer.set_aloud(settings.spoken))
        if self.table:
            self.table.director.set_pace(self.preferences.pace)
        self.commands.refresh()
        self._rebuild()

    def _rebuild(self) -> None:
        self._paused = self._table_laid_out_for = None
        self.stack.rebuild_top()

    def go_home(self) -> None:
        self.stack.set_base(self.pages.start_page(self.commands.named))

    def handle_request(self, request: Request) -> None:
        """Come to the front, and do what a second start of Omkast asked for."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if request.seed is not None:
            self.session.next_seed = request.seed
        if request.new_game:
            self.session.start(request.new_game)
        elif request.file:
            self.pages.open_file(request.file)
        if request.projector:
            self.projector.switch(True)

    def check_store(self) -> None:
        """Check the store for damage, and take a snapshot of it."""
        if not self._store_check.busy:
            self._store_check.run(self.store.check_and_snapshot, lambda _: self._show_notices())

    def _on_change(self, change: Change) -> None:
        if change.played:
            self.sounds.prepare()  # Before the dice move, so that their first click is in time.
        if change.played and self.session.state.finished:
            QTimer.singleShot(AFTER_THE_CONFETTI_MS, self, self.check_store)

    def _follow_store(self) -> None:
        # Work may hold the store for long. This is called again when its bar closes.
        if self.isVisible() and not self.stack.tasks.busy:
            self.session.follow_store()
            self.stack.store_changed()
            self._show_notices()

    def _on_game_lost(self) -> None:
        self.stack.close_outdated()
        if self.stack.has_table:
            self.stack.set_base(self.pages.start_page(self.commands.named), keep_pages=True)

    def _go_to_table(self) -> None:
        self.table = self.table or self._make_table()
        self.stack.set_base(self.table)

    def _make_table(self) -> "TableScreen":
        from gui.table.director import Director
        from gui.table.narration import Narrator
        from gui.table.screen import TableScreen

        director = Director(self.session, self.preferences.pace, lambda rules: ui_of(rules).table)
        director.commanded.connect(self._on_command)
        director.motion.sounded.connect(self.sounds.play)
        director.announced.connect(self._announce)
        self.commands.named["hint"].toggled.connect(director.coach.switch)
        table = TableScreen(director, [self.commands.named[name] for name in TOOLBAR])
        narrator = Narrator(director, self.session, lambda text: tell_screen_reader(self, text))
        table.asked_again.connect(narrator.start_over)
        table.focused.connect(narrator.greet)
        table.protocol.correction_wanted.connect(self._correct)
        return table

    def _on_command(self, command: Command) -> None:
        {
            Command.UNDO: self.commands.named["undo"].trigger,
            Command.EXPORT: self.commands.named["export"].trigger,
            Command.PLAY_AGAIN: self.session.rematch,
            Command.NEW_GAME: self.go_home,
            Command.REVIEW: self.pages.review,
            Command.CLASSROOM: self.commands.named["classroom"].trigger,
            Command.REPORT: self.pages.report,
        }[command]()

    def _correct(self, seat: int, round_: int) -> None:
        if typed_dice(self.session.state, seat, round_):
            self.pages.correction(seat, round_)

    def _announce(self, text: str) -> None:
        if not self.preferences.settings.muted:
            self.announcer.announce(text)

    def _update_screens(self) -> None:
        """Bring the table, the keyboard and the projector in line with what is now in view."""
        if self.table:
            self._update_table(self.table)
        self._update_focus()
        self._update_projector()
        self.commands.refresh()
        self._show_notices()

    def _update_table(self, table: "TableScreen") -> None:
        stack, projector = self.stack, self.projector
        is_blanked = projector.blank is not None
        is_hidden = not stack.table_in_view or is_blanked
        paused = is_hidden or bool(stack.dialogs) or self.commands.menu_open
        if paused != self._paused:
            self._paused = paused
            table.director.set_paused(paused)
        wanted = projector.audience, is_blanked
        if stack.table_in_view and wanted != self._table_laid_out_for:
            self._table_laid_out_for = wanted
            table.set_audience(*wanted)

    def _update_focus(self) -> None:
        blank = self.projector.blank
        if blank and self.projector.shared:
            blank.raise_()
            blank.setFocus()
        elif not self.focusWidget() or not self.focusWidget().isVisible():
            self.stack.restore_focus()

    def _update_projector(self) -> None:
        """Show the class the page's own picture if it has one, and otherwise the table."""
        projector_window, top = self.projector.window, self.stack.screen_in_view
        if projector_window and (projector_window, top) != self._projected:
            content = top.projected() if isinstance(top, Page) else None
            if not content and self.table and self.stack.has_table:
                content = self.table.projected()
            projector_window.set_content(content)
        self._projected = projector_window, top

    def _show_notices(self) -> None:
        for notice in self.store.take_notices():
            self.stack.tell(explain(notice))
        if self.store.unsaved:
            self._retry.start()

    def _save_again(self) -> None:
        self.store.flush()
        self._show_notices()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._scrolling)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stack.resize(self.size())
        if self.projector.shared and self.projector.blank:
            self.projector.blank.resize(self.size())
        if appearance.unit_for(self.size()) != theme.unit:
            settings = self.preferences.settings
            appearance.set_theme(settings.theme, settings.large_text, self.size())
            self._rebuild()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.pages.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stack.tasks.cancel_all()
        self._store_check.wait(None)
        self.preferences.flush()
        self.store.flush()
        if self.store.unsaved and not self._quit_confirmed:
            event.ignore()
            self.stack.ask(
                tr("The latest moves could not be saved. Quit anyway?"), tr("Quit"), self._quit
            )
            return
        self.projector.switch(False)
        if self.table:
            self.table.director.set_paused(True)
        for jobs in self.findChildren(Background):
            jobs.cancel()  # The store is about to close.

    def _quit(self) -> None:
        self._quit_confirmed = True
        self.close()
