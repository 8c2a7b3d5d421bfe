"""The first screen: continue a game, or pick a new one and play."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from engine import record_format
from engine.errors import Refusal
from engine.games import GAMES
from engine.players import Player
from engine.record import Record
from engine.rules import Rules, Value
from engine.store.saved import Glance
from engine.store.store import Store
from gui.games.registry import ui_of
from gui.kit.controls import ActionButton, Button, Choice, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import explain, language, listing, tr, trn
from gui.kit.languages import LANGUAGES
from gui.kit.logo import draw_logo
from gui.kit.page import Navigator, Page
from gui.kit.theme import theme
from gui.kit.widgets import Card, Part, Picture, column, fill, label, row
from gui.screens.game_card import GameCard
from gui.screens.house_rules import folded_rules, house_rule_controls, length_controls
from gui.screens.line_up import LineUp
from gui.session import Session
from gui.system.settings import Preferences
from gui.words.players import level_names


class StartPage(Page):
    public = True

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        session: Session,
        preferences: Preferences,
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__(nav)
        self._store, self._session, self._preferences = store, session, preferences
        self._actions = actions
        last = Record(next(iter(GAMES.values()))(), (Player(""), Player("")))
        with contextlib.suppress(Refusal):
            last = record_format.from_json(preferences.settings.last_table)
        self._game = last.rules.game
        self._rules = {game: kind() for game, kind in GAMES.items()} | {self._game: last.rules}
        self._real_dice = last.real_dice
        self._level = last.players[0].level
        self._line_up = LineUp(nav, last.players, self._players_changed)
        self._rules_open = False
        self._unfinished: Glance | None = None

    def title(self) -> str:
        return tr("New game")

    def header(self) -> Part:
        languages = Choice(
            tr("Language"),
            LANGUAGES,
            language(),
            lambda code: self._preferences.change(language=code),
            size=15 / theme.text,
        )
        languages.setFixedSize(languages.sizeHint())
        icons = [ActionButton(self._actions[name]) for name in ("help", "menu")]
        return row(Picture(draw_logo, "Omkast", 62), languages, *icons, gap=4)

    def store_changed(self) -> None:
        if self._store.to_continue() != self._unfinished:
            self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        self._unfinished = self._store.to_continue()
        self.setAccessibleDescription(
            tr("Enter continues the last game. Tab leads to the choices.")
            if self._unfinished
            else tr("Enter starts the game. Tab leads to the choices.")
        )
        cards = [
            GameCard(rules, game == self._game, partial(self._choose_game, game))
            for game, rules in self._rules.items()
        ]
        words = ui_of(self._rules[self._game]).words
        players = Card(*self._line_up.parts(), padding=16, gap=8)
        if note := words.note_on_players(len(self._line_up)):
            players.add(label(note, 16, tone="soft"))
        fill(body, None, *self._continue_card())
        body.addLayout(row(*cards), stretch=1)
        fill(body, players, *self._options(), None)

    def footer(self) -> list[QWidget]:
        play = Button(
            tr("Play"), self._play, "" if self._unfinished else "primary", 30 / theme.text**0.5
        )
        play.setObjectName("play")
        play.setMinimumWidth(play.sizeHint().width() * 2)
        classroom, history = (
            Button(action.text(), action.trigger, "quiet")
            for action in (self._actions["classroom"], self._actions["history"])
        )
        return [classroom, play, history]

    def _continue_card(self) -> list[Part]:
        """The card that offers the latest unfinished game, if there is one."""
        if not (game := self._unfinished):
            return []
        who = (
            listing([*game.names]) if game.names else trn("{n} player", "{n} players", game.players)
        )
        progress = tr("Round {round} of {rounds}", round=game.round, rounds=game.rounds)
        words = column(label(f"{game.title} · {progress}", 21, True), label(who, 17), gap=0)
        button = Button(tr("Continue"), self._continue, "primary", 23)
        line = row(words, button)
        line.setStretch(0, 1)
        return [Card(line, padding=14)]

    def _options(self) -> list[Part]:
        rules = self._rules[self._game]
        fold = Button(
            tr("House rules"),
            self._toggle_house_rules,
            "quiet",
            icon="up" if self._rules_open else "down",
        )
        real = Switch(tr("We throw real dice"), self._real_dice, self._choose_real_dice)
        parts: list[Part] = [
            Flow(*length_controls(self._draft_record(), self._set_rule), real, fold)
        ]
        if self._rules_open:
            parts.append(Card(*self._house_rules(rules), gap=4))
        elif active := folded_rules(rules):
            parts.append(label(" · ".join(active), 17, tone="highlight"))
        return parts

    def _draft_record(self) -> Record:
        """The game as it is set up so far. It gives the length, even while a name is bad."""
        players = (Player(""),) * len(self._line_up)
        with contextlib.suppress(Refusal):
            players = self._line_up.players()
        return Record(self._rules[self._game], players, real_dice=self._real_dice)

    def _house_rules(self, rules: Rules) -> list[Part]:
        parts: list[Part] = []
        for question, control in house_rule_controls(rules, self._set_rule):
            parts += [label(question, 18, bold=True), control]
        if rules.asks_sums:
            question = tr("Who does the sums?")
            levels = Choice(question, level_names(), self._level, partial(setattr, self, "_level"))
            parts += [label(question, 18, bold=True), levels]
        return parts

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.rebuild()

    def _choose_real_dice(self, real_dice: bool) -> None:
        self._real_dice = real_dice
        self.rebuild()

    def _toggle_house_rules(self) -> None:
        self._rules_open = not self._rules_open
        self.rebuild()
        if self._rules_open:
            self.scroll_to_end()

    def _set_rule(self, key: str, value: Value) -> None:
        self._rules[self._game] = self._rules[self._game].with_rule(key, value)

    def _players_changed(self, focus: str) -> None:
        """Rebuilds the page, and focuses the name field whose object name is `focus`."""
        self.rebuild()
        fields = [each for each in self.findChildren(QLineEdit, focus) if each.isVisibleTo(self)]
        if focus and fields:
            fields[0].setFocus()

    def _play(self) -> None:
        rules = self._rules[self._game]
        try:
            players = self._line_up.players()
        except Refusal as refusal:
            self.nav.tell(explain(refusal))
            return
        level = self._level if rules.asks_sums else Player.level
        players = tuple(replace(player, level=level) for player in players)
        record = Record(rules, players, real_dice=self._real_dice)
        self._session.start(record)
        self._preferences.change(last_table=record_format.to_json(record))

    def _continue(self) -> None:
        if self._unfinished:
            self._session.continue_game(self._unfinished.id)

    def leave(self) -> None:
        """There is nowhere to go back to, so Escape only leaves the field that has the focus."""
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not is_enter or not self.hasFocus() or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif self._unfinished:
            self._continue()
        else:
            self._play()
