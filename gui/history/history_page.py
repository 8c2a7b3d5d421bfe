"""The History page: every saved game, to search for, continue, look into or delete."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.games import GAMES
from engine.store import history
from engine.store.store import Store
from gui.history import backup
from gui.history.game_list import GameList
from gui.kit.controls import Button, Choice, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import theme
from gui.kit.widgets import Part, label, name_field, row
from gui.session import Session, unchanged
from gui.words.dates import date_and_time


class GamePages(Protocol):
    """Opens the other pages about one saved game."""

    def replay(self, game_id: str) -> None: ...

    def review(self, game_id: str) -> None: ...

    def export(self, game_id: str) -> None: ...


class HistoryPage(Page):
    for_families = True

    def __init__(self, nav: Navigator, store: Store, session: Session, pages: GamePages) -> None:
        super().__init__(nav)
        self._store, self._session, self._pages = store, session, pages
        self._search_words, self._game, self._unfinished_only = "", "", False
        self._row = 0

    def title(self) -> str:
        return tr("History")

    def header(self) -> Part:
        # Large text leaves no room beside the title; the buttons then go under the list.
        return row(super().header(), *self._backup_buttons() if theme.text == 1 else (), gap=4)

    def _backup_buttons(self) -> list[QWidget]:
        return [
            Button(tr("Back up…"), partial(backup.back_up, self.nav, self._store), size=16),
            Button(
                tr("Restore…"),
                partial(backup.restore, self.nav, self._store),
                size=16,
            ),
        ]

    def build(self, body: QBoxLayout) -> None:
        prompt = tr("Search for a player, a class or a game")
        search = name_field(self._search_words, prompt, self._search, prompt)
        games = {"": tr("Both games")} | {key: rules.title for key, rules in GAMES.items()}
        self._count = label("", 17, tone="soft", wrap=False)
        self._list = GameList(self._store)
        self._list.opened.connect(self._open)
        self._list.delete_asked.connect(self._ask_to_delete)
        search.returnPressed.connect(self._list.setFocus)
        body.setSpacing(body.spacing() // 2)
        body.addLayout(row(search, self._count))
        body.addLayout(
            Flow(
                Choice(tr("Game"), games, self._game, self._choose_game, 15),
                Switch(tr("Unfinished only"), self._unfinished_only, self._only_unfinished, 15),
            )
        )
        body.addWidget(self._list, 1)
        if theme.text != 1:
            body.addLayout(Flow(*self._backup_buttons()))

    def footer(self) -> list[QWidget]:
        button = partial(Button, size=19 if theme.text == 1 else 13)
        self._continue = button(tr("Continue"), self._open, "primary")
        self._page_buttons = [
            button(tr("Step through"), partial(self._with_chosen, self._pages.replay)),
            button(tr("Review"), partial(self._with_chosen, self._pages.review)),
            button(tr("Export"), partial(self._with_chosen, self._pages.export)),
        ]
        self._delete = button(tr("Delete"), self._ask_to_delete)
        return [self._continue, *self._page_buttons, self._delete]

    def rebuild(self) -> None:
        super().rebuild()
        self._list.selectionModel().currentChanged.connect(self._follow_choice)
        self._find(self._row)

    def store_changed(self) -> None:
        self._find(self._row)

    def first_focus(self) -> QWidget:
        return self._list

    def _search(self, words: str) -> None:
        self._search_words = words
        self._find()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._find()

    def _only_unfinished(self, only: bool) -> None:
        self._unfinished_only = only
        self._find()

    def _find(self, chosen: int = 0) -> None:
        ids = history.find(self._store, self._search_words, self._game, self._unfinished_only)
        self._count.setText(trn("{n} game", "{n} games", len(ids)))
        self._list.games.show_games(ids)
        self._list.choose(chosen)
        self._follow_choice()

    def _follow_choice(self) -> None:
        """Enables the buttons that apply to the chosen game."""
        entry = self._list.chosen
        self._row = max(0, self._list.currentIndex().row())
        self._continue.setEnabled(bool(entry and entry.round))
        self._delete.setEnabled(entry is not None)
        for button in self._page_buttons:
            button.setEnabled(bool(entry and entry.rules))

    def _open(self) -> None:
        """Continues the chosen game if it is unfinished, and otherwise replays it."""
        entry = self._list.chosen
        unfinished = entry is not None and bool(entry.round)
        self._with_chosen(self._session.continue_game if unfinished else self._pages.replay)

    def _with_chosen(self, act: Callable[[str], None]) -> None:
        if self._list.chosen:
            act(self._list.chosen.id)

    def _ask_to_delete(self) -> None:
        entry, store = self._list.chosen, self._store
        assert entry
        version = store.version(entry.id)

        def delete() -> None:
            self.nav.work(tr("Deleting…"), lambda _: store.delete(entry.id, version), writes=True)

        question = tr(
            "Delete the game from {when}? It cannot be undone.", when=date_and_time(entry.played)
        )
        self.nav.ask_to_delete(question, delete, unchanged(store, entry.id))
