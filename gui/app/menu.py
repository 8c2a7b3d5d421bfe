"""Everything that can be asked for outside a turn: one table for the menu, the keys and the
toolbar."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from engine import referee
from engine.correction import typed_dice
from engine.moves import Finish
from gui.app import table_actions
from gui.kit.i18n import tr
from gui.kit.style import style_sheet
from gui.kit.theme import px
from gui.table.command import Command

if TYPE_CHECKING:
    from gui.app.window import Window


@dataclass(frozen=True)
class Entry:
    label: str
    do: Callable[[], object]
    keys: tuple[str, ...] = ()
    possible: bool = True
    checked: bool | None = None

    @property
    def key(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return QKeySequence(self.keys[0]).toString(native) if self.keys else ""

    @property
    def label_with_key(self) -> str:
        return f"{self.label} ({self.key})" if self.keys else self.label


def _late(path: str) -> Any:
    """What is not on the first screen is imported when it is first asked for."""
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"gui.{module}"), name)


class Menu(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.shown: QMenu | None = None

    def entries(self) -> dict[str, Entry]:
        return self._for_the_game() | self._for_files() | self._for_the_screen() | self._for_pages()

    def _for_the_game(self) -> dict[str, Entry]:
        window, table = self._window, self._window.at_table
        state = window.session.state if table else None
        on = bool(state and not state.finished)
        lesson = window.session.game.setup.lesson if table else None
        may_finish = bool(state and referee.is_legal(state, Finish()))
        again = partial(table_actions.obey, window, Command.PLAY_AGAIN)
        coach = table.director.coach if table else None
        return {
            "new": Entry(tr("Play again"), again, ("Ctrl+N",))
            if state and state.finished
            else Entry(tr("New game"), window.go_home, ("Ctrl+N",)),
            "undo": Entry(
                tr("Undo"), partial(table_actions.undo, window), ("Ctrl+Z",), bool(table)
            ),
            "hint": Entry(
                tr("Hint"),
                coach.switch if coach else lambda: None,
                ("T", "H"),
                on,
                bool(coach and coach.on),
            ),
            "players": Entry(tr("Players…"), self._page("screens.players.PlayersPage"), ("P",), on),
            "correct": Entry(
                tr("Correct earlier dice…"),
                self._page("screens.correction.CorrectionPage"),
                ("F2",),
                bool(state and any(typed_dice(state, seat, 0) for seat in state.order)),
            ),
            "finish": Entry(
                tr("Finish after this round"),
                partial(window.session.play, Finish()),
                (),
                may_finish,
            ),
            "ranking": Entry(
                tr("Hide the rankings"),
                partial(table_actions.toggle_ranking, window),
                possible=lesson is not None,
                checked=bool(lesson and lesson.hide_ranking),
            ),
        }

    def _for_files(self) -> dict[str, Entry]:
        window, playing = self._window, self._window.at_table is not None

        def with_game(action: str) -> Callable[[], object]:
            return lambda: _late(action)(window, window.session.game.record)

        return {
            "open": Entry(tr("Open a game…"), self._open, ("Ctrl+O",)),
            "export": Entry(
                tr("Export…"), with_game("export.export_page.export_game"), ("Ctrl+E",), playing
            ),
            "print": Entry(
                tr("Print…"), with_game("export.export_page.print_game"), ("Ctrl+P",), playing
            ),
            "paper": Entry(
                tr("Worksheets and score sheets"), self._page("export.paper_page.PaperPage")
            ),
            "backup": Entry(
                tr("Back up everything…"), lambda: _late("history.backup.back_up")(window)
            ),
            "restore": Entry(
                tr("Restore a backup…"), lambda: _late("history.backup.restore")(window)
            ),
        }

    def _for_the_screen(self) -> dict[str, Entry]:
        window, projector, muted = self._window, self._window.projector, self._window.settings.muted
        full = window.isFullScreen()
        return {
            "projector": Entry(
                tr("Projector"),
                lambda: projector.switch(not projector.on),
                ("F8",),
                True,
                projector.on,
            ),
            "swap": Entry(
                tr("Swap the screens"), window.swap_screens, ("F9",), bool(projector.wall)
            ),
            "blank": Entry(
                tr("Blank the projector"), projector.toggle_blank, ("B", "."), projector.on
            ),
            "full": Entry(
                tr("Full screen"),
                window.showNormal if full else window.showFullScreen,
                ("F11",),
                True,
                full,
            ),
            "sound": Entry(
                tr("Sound"),
                lambda: window.change_settings(muted=not muted),
                ("M",),
                True,
                not muted,
            ),
        }

    def _for_pages(self) -> dict[str, Entry]:
        return {
            "classroom": Entry(tr("Classroom"), self._page("classroom.page.ClassroomPage")),
            "history": Entry(tr("History"), self._page("history.history_page.HistoryPage")),
            "statistics": Entry(
                tr("Statistics"), self._page("history.statistics_page.StatisticsPage")
            ),
            "lab": Entry(tr("Chance lab"), self._page("coach.lab_page.LabPage")),
            "help": Entry(tr("Rules"), self._page("screens.rules.RulesPage"), ("F1",)),
            "settings": Entry(
                tr("Settings"), self._page("screens.settings.SettingsPage"), ("Ctrl+,",)
            ),
            "about": Entry(tr("About Omkast"), self._page("screens.about.AboutPage")),
            "quit": Entry(tr("Quit"), self._window.close, ("Ctrl+Q",)),
            "menu": Entry(tr("Menu"), self.pop_up, ("F10",)),
        }

    def pop_up(self) -> None:
        entries, window = self.entries(), self._window
        if self.shown:
            self.shown.deleteLater()
        menu = self.shown = QMenu(window)
        menu.setStyleSheet(style_sheet())

        def add(to: QMenu, *names: str) -> None:
            for entry in (entries[name] for name in names if entries[name].possible):
                action = to.addAction(f"{entry.label}\t{entry.key}")
                action.setCheckable(entry.checked is not None)
                action.setChecked(bool(entry.checked))
                action.triggered.connect(lambda _=False, entry=entry: entry.do())

        add(menu, "new", "undo", "players", "correct", "finish", "ranking")
        menu.addSeparator()
        add(menu.addMenu(tr("File")), *self._for_files())
        add(menu.addMenu(tr("Screen and sound")), *self._for_the_screen())
        add(menu, "classroom", "history", "statistics", "lab")
        menu.addSeparator()
        add(menu, "help", "settings", "about", "quit")
        menu.popup(
            window.mapToGlobal(QPoint(window.width() - menu.sizeHint().width() - px(14), px(56)))
        )

    def press(self, event: QKeyEvent) -> None:
        pressed = QKeySequence(event.keyCombination())
        for entry in () if event.isAutoRepeat() else self.entries().values():
            if entry.possible and pressed in map(QKeySequence, entry.keys):
                entry.do()
                return

    def _page(self, path: str) -> Callable[[], None]:
        def open_page() -> None:
            page = _late(path)
            if not isinstance(self._window.screen_in_view, page):
                self._window.open(page(self._window))

        return open_page

    def _open(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        kinds = tr("Omkast games") + " (*.omkast);;" + tr("All files") + " (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open a game…"), "", kinds)
        if name:
            self._window.open_file(Path(name))
