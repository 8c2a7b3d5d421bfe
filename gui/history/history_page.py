"""Every game, finished or not."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.errors import Refusal
from engine.games import GAMES
from engine.record import Record
from engine.store import history
from engine.store.store import Store
from gui.history import backup
from gui.history.game_list import GameList, when
from gui.kit.controls import Button, Choice, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import theme
from gui.kit.widgets import Part, label, name_field, row
from gui.session import Session


class HistoryPage(Page):
    def __init__(
        self, nav: Navigator, store: Store, session: Session, replay: Callable[[Record], None]
    ) -> None:
        super().__init__(nav)
        self._store, self._session, self._replay = store, session, replay
        self._words, self._game, self._unfinished = "", "", False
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
                partial(backup.restore, self.nav, self._store, self._session),
                size=16,
            ),
        ]

    def build(self, body: QBoxLayout) -> None:
        prompt = tr("Search for a player or a game")
        search = name_field(self._words, prompt, self._search, prompt)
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
                Switch(tr("Unfinished only"), self._unfinished, self._only_unfinished, 15),
            )
        )
        body.addWidget(self._list, 1)
        if theme.text != 1:
            body.addLayout(Flow(*self._backup_buttons()))

    def footer(self) -> list[QWidget]:
        button = partial(Button, size=19 if theme.text == 1 else 13)
        self._continue = button(tr("Continue"), self._open, "primary")
        self._readers = [
            button(tr("Step through"), partial(self._with_record, self._replay)),
            button(tr("Review"), partial(self._with_record, self._review)),
            button(tr("Export"), partial(self._with_record, self._export)),
        ]
        self._delete = button(tr("Delete"), self._ask_to_delete)
        return [self._continue, *self._readers, self._delete]

    def rebuild(self) -> None:
        super().rebuild()
        self._list.selectionModel().currentChanged.connect(self._chosen)
        self._find(self._row)

    def first_focus(self) -> QWidget:
        return self._list

    def _search(self, words: str) -> None:
        self._words = words
        self._find()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._find()

    def _only_unfinished(self, only: bool) -> None:
        self._unfinished = only
        self._find()

    def _find(self, chosen: int = 0) -> None:
        ids = history.find(self._store, self._words, self._game, self._unfinished)
        self._count.setText(trn("{n} game", "{n} games", len(ids)))
        self._list.games.show_games(ids)
        self._list.choose(chosen)
        self._chosen()

    def _chosen(self) -> None:
        entry = self._list.chosen
        self._row = max(0, self._list.currentIndex().row())
        self._continue.setEnabled(bool(entry and entry.round))
        self._delete.setEnabled(entry is not None)
        for button in self._readers:
            button.setEnabled(bool(entry and entry.rules))

    def _open(self) -> None:
        if (entry := self._list.chosen) and entry.round:
            self._with_record(lambda _: self._session.continue_game(entry.id))
        else:
            self._with_record(self._replay)

    def _with_record(self, act: Callable[[Record], None]) -> None:
        assert self._list.chosen
        try:
            record = self._store.load(self._list.chosen.id)
        except Refusal as refusal:
            self.nav.tell(explain(refusal))
        else:
            act(record)

    def _review(self, record: Record) -> None:
        from gui.coach.review_page import ReviewPage

        self.nav.open(ReviewPage(self.nav, record))

    def _export(self, record: Record) -> None:
        from gui.export.export_page import ExportPage

        self.nav.open(ExportPage(self.nav, record))

    def _ask_to_delete(self) -> None:
        entry = self._list.chosen
        assert entry
        question = tr("Delete the game from {when}? It cannot be undone.", when=when(entry.played))
        self.nav.ask(question, tr("Delete"), partial(self._delete_game, entry.id))

    def _delete_game(self, id_: str) -> None:
        self._store.delete(id_)
        self._session.reload()
        self._find(self._row)
