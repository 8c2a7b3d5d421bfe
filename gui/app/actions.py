"""Every command outside a turn, defined once for its keys, the menu and the toolbar."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from engine import referee
from engine.correction import typed_dice
from engine.moves import Finish
from gui.app.pages import Pages
from gui.kit.i18n import tr
from gui.kit.keys import FULL_SCREEN
from gui.kit.style import style_sheet
from gui.kit.theme import px
from gui.system.placement import set_full_screen

TOOLBAR = ("hint", "undo", "sound", "projector", "help", "menu")


class _Command(NamedTuple):
    """A command's label, keys and state, as they are just now."""

    label: str
    do: Callable[[], object]
    keys: tuple[str, ...] = ()
    possible: bool = True
    checked: bool | None = None
    icon: str | None = None
    """The icon's name, if it differs from the command's."""


class Actions(QObject):
    """A QAction for each command, by name. `refresh` brings them up to date."""

    menu_toggled = Signal()

    def __init__(self, window: QWidget, pages: Pages, go_home: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, self._pages, self._go_home = window, pages, go_home
        self._stack, self._session = pages.stack, pages.session
        self.named: dict[str, QAction] = {}
        self.menu: QMenu | None = None
        self.menu_open = False
        self._session.changed.connect(self._close_menu)
        for name, command in self._commands().items():
            action = self.named[name] = QAction(self, autoRepeat=False)
            action.setObjectName(name)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setCheckable(command.checked is not None or name == "hint")
            action.triggered.connect(lambda _=False, name=name: self._run(name))
            window.addAction(action)

    def refresh(self) -> None:
        for name, command in self._commands().items():
            action = self.named[name]
            action.setText(command.label)
            action.setEnabled(command.possible)
            action.setData(command.icon)
            if command.checked is not None:
                action.setChecked(command.checked)

    def _run(self, name: str) -> None:
        if (command := self._commands()[name]).possible:
            command.do()
        self.refresh()

    def _commands(self) -> dict[str, _Command]:
        return self._for_the_game() | self._for_files() | self._for_the_screen() | self._for_pages()

    def _for_the_game(self) -> dict[str, _Command]:
        session, pages = self._session, self._pages
        state = session.state if self._stack.table_in_view else None
        under_way = state is not None and not state.finished
        has_typed_dice = (
            state is not None
            and state.real_dice
            and any(typed_dice(state, seat, 0) for seat in state.order)
        )
        is_lesson = state is not None and session.game.setup.lesson is not None
        hidden = is_lesson and session.sheet.hide_ranking
        if state and state.finished:
            new = _Command(tr("Play again"), session.rematch, ("Ctrl+N",))
        else:
            new = _Command(tr("New game"), self._go_home, ("Ctrl+N",))
        return {
            "new": new,
            "undo": _Command(tr("Undo"), self._undo, ("Ctrl+Z",), state is not None),
            # The table's coach follows this action's tick.
            "hint": _Command(tr("Hint"), lambda: None, ("T", "H"), under_way),
            "players": _Command(tr("Players…"), pages.players, ("P",), under_way),
            "correct": _Command(
                tr("Correct earlier dice…"), pages.correction, ("F2",), has_typed_dice
            ),
            "finish": _Command(
                tr("Finish after this round"),
                partial(session.play, Finish()),
                possible=state is not None and referee.is_legal(state, Finish()),
            ),
            "ranking": _Command(
                tr("Hide the rankings"),
                partial(session.hide_ranking, not hidden),
                possible=is_lesson,
                checked=hidden,
            ),
        }

    def _for_files(self) -> dict[str, _Command]:
        pages, playing = self._pages, self._stack.table_in_view
        return {
            "open": _Command(tr("Open a game…"), pages.choose_game, ("Ctrl+O",)),
            "export": _Command(tr("Export…"), pages.export, ("Ctrl+E",), playing),
            "print": _Command(tr("Print…"), pages.print_game, ("Ctrl+P",), playing),
            "paper": _Command(tr("Worksheets and score sheets"), pages.paper),
            "backup": _Command(tr("Back up everything…"), pages.back_up),
            "restore": _Command(tr("Restore a backup…"), pages.restore),
        }

    def _for_the_screen(self) -> dict[str, _Command]:
        window, projector, preferences = (
            self._window,
            self._pages.projector,
            self._pages.preferences,
        )
        on, full, muted = projector.on, window.isFullScreen(), preferences.settings.muted
        fill = partial(set_full_screen, window, not full)
        mute = partial(preferences.change, muted=not muted)
        return {
            "projector": _Command(
                tr("Projector"), partial(projector.switch, not on), ("F8",), checked=on
            ),
            "swap": _Command(tr("Swap the screens"), self._swap, ("F9",), bool(projector.window)),
            "blank": _Command(tr("Blank the projector"), projector.toggle_blank, ("B", "."), on),
            "full": _Command(tr("Full screen"), fill, (FULL_SCREEN,), checked=full),
            "sound": _Command(
                tr("Sound"), mute, ("M",), checked=not muted, icon="mute" if muted else "sound"
            ),
        }

    def _for_pages(self) -> dict[str, _Command]:
        pages = self._pages
        return {
            "classroom": _Command(tr("Classroom"), pages.classroom),
            "history": _Command(tr("History"), pages.history),
            "medals": _Command(tr("Medals"), pages.person),
            "help": _Command(tr("Rules"), pages.rules, ("F1",)),
            "settings": _Command(tr("Settings"), pages.settings, ("Ctrl+,",)),
            "about": _Command(tr("About Omkast"), pages.about),
            "quit": _Command(tr("Quit"), self._window.close, ("Ctrl+Q",)),
            "menu": _Command(tr("Menu"), self._open_menu, ("F10",)),
        }

    def _undo(self) -> None:
        session = self._session
        step = session.game.next_undo()
        if step and step.past_throw and not session.game.setup.rewound:
            question = tr(
                "The dice have already been thrown. If you undo, the same dice will come again, "
                "and this game will not count as a personal best."
            )
            self._stack.ask(question, tr("Undo"), partial(session.undo, step), session.as_it_is())
        elif step:
            session.undo(step)

    def _swap(self) -> None:
        self._stack.close_private_pages()
        self._pages.projector.swap()

    def _close_menu(self) -> None:
        """Close the menu, since its commands were chosen for the game as it was."""
        if self.menu:
            self.menu.close()

    def _on_menu(self, shown: bool) -> None:
        self.menu_open = shown
        self.menu_toggled.emit()

    def _open_menu(self) -> None:
        window = self._window
        if self.menu:
            self.menu.deleteLater()
        menu = self.menu = QMenu(window)
        menu.aboutToShow.connect(partial(self._on_menu, True))
        menu.aboutToHide.connect(partial(self._on_menu, False))
        menu.setStyleSheet(style_sheet())
        self.refresh()

        def add(to: QMenu, *names: str) -> None:
            to.addActions([self.named[name] for name in names if self.named[name].isEnabled()])

        add(menu, "new", "undo", "players", "correct", "finish", "ranking")
        menu.addSeparator()
        add(menu.addMenu(tr("File")), *self._for_files())
        add(menu.addMenu(tr("Screen and sound")), *self._for_the_screen())
        add(menu, "classroom", "history", "medals")
        menu.addSeparator()
        add(menu, "help", "settings", "about", "quit")
        corner = QPoint(window.width() - menu.sizeHint().width() - px(14), px(56))
        menu.popup(window.mapToGlobal(corner))
