"""The first screen: carry on, or pick a game and play."""

import contextlib
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from engine import record_format
from engine.crazy.rules import CrazyRules
from engine.errors import Refusal
from engine.players import Player
from engine.pluss.rules import SUGGESTED_PLAYERS, PlussRules
from engine.record import Record
from engine.state import GAMES, Rules, State
from gui.kit.controls import Button, Choice, IconButton, Stepper, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import explain, language, listing, tr, trn
from gui.kit.languages import LANGUAGES
from gui.kit.logo import draw_logo
from gui.kit.page import Page
from gui.kit.theme import theme
from gui.kit.widgets import Card, Part, Picture, column, fill, label, row
from gui.screens.game_card import GameCard
from gui.screens.line_up import LineUp
from gui.words.house_rules import active_rules, rule_words
from gui.words.players import level_names, names

if TYPE_CHECKING:
    from gui.app.window import Window


class StartPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        last = Record(CrazyRules(), (Player(""), Player("")))
        with contextlib.suppress(Refusal):
            last = record_format.from_json(window.settings.last_table)
        self._game = last.rules.game
        self._rules = {game: kind() for game, kind in GAMES.items()} | {self._game: last.rules}
        self._real_dice = last.real_dice
        self._level = last.players[0].level
        self._line_up = LineUp(last.players, self._changed)
        self._rules_open = False
        self._unfinished: tuple[str, State] | None = None
        self._looked = False

    def title(self) -> str:
        return "Omkast"

    def header(self) -> Part:
        entries = self._window.menu.entries()
        languages = Choice(
            tr("Language"),
            LANGUAGES,
            language(),
            lambda code: self._window.change_settings(language=code),
            size=15 / theme.text,
        )
        languages.setFixedSize(languages.sizeHint())
        icons = [
            IconButton(name, entries[name].label, entries[name].do) for name in ("help", "menu")
        ]
        return row(Picture(draw_logo, "Omkast", 62), languages, *icons, gap=4)

    def build(self, body: QBoxLayout) -> None:
        cards = [
            GameCard(kind, game == self._game, partial(self._set, "_game", game))
            for game, kind in GAMES.items()
        ]
        players = Card(*self._line_up.parts(), padding=16, gap=8)
        if self._game == PlussRules.game and len(self._line_up) > SUGGESTED_PLAYERS[-1]:
            players.add(label(tr("Best with 2 to 6. For teams, see Classroom."), 16, tone="soft"))
        games = row(*cards) if theme.text == 1 else column(*cards)
        fill(body, None, *self._carry_on(), games, players, *self._options(), None)

    def footer(self) -> list[QWidget]:
        entries = self._window.menu.entries()
        play = Button(
            tr("Play"), self._play, "" if self._unfinished else "primary", 30 / theme.text**0.5
        )
        play.setObjectName("play")
        play.setMinimumWidth(play.sizeHint().width() * 2)
        first, last = (
            Button(entries[n].label, entries[n].do, "quiet") for n in ("classroom", "history")
        )
        return [first, play, last]

    def _carry_on(self) -> list[Part]:
        if not self._looked:  # It takes a replay, so not at every click.
            store, self._looked = self.shell.store, True
            game_id = store.latest_unfinished()
            self._unfinished = (game_id, store.load(game_id).replay()) if game_id else None
        if not self._unfinished:
            return []
        state = self._unfinished[1]
        called = names(state)
        who = listing(called) if len(called) < 5 else trn("{n} player", "{n} players", len(called))
        round_ = min(state.round + 1, state.rounds)
        progress = tr("Round {round} of {rounds}", round=round_, rounds=state.rounds)
        words = column(label(f"{state.rules.title} · {progress}", 21, True), label(who, 17), gap=0)
        button = Button(tr("Continue"), self._continue, "primary", 23)
        line = row(words, button)
        line.setStretch(0, 1)
        return [Card(line, padding=14)]

    def _options(self) -> list[Part]:
        rules = self._rules[self._game]
        fold = Button(
            tr("House rules"),
            lambda: self._set("_rules_open", not self._rules_open),
            "quiet",
            icon="up" if self._rules_open else "down",
        )
        real = Switch(
            tr("We throw real dice"), self._real_dice, partial(setattr, self, "_real_dice")
        )
        parts: list[Part] = [Flow(real, fold)]
        if self._rules_open:
            parts.append(Card(*self._house_rules(rules), gap=4))
        elif active := active_rules(rules):
            parts.append(label(" · ".join(active), 17, tone="highlight"))
        return parts

    def _house_rules(self, rules: Rules) -> list[Part]:
        parts: list[Part] = []
        for key, values in rules.choices().items():
            words, change = rule_words(key), partial(self._set_rule, key)
            parts.append(label(words.question, 18, bold=True))
            if isinstance(values, range):
                parts.append(Stepper(words.question, getattr(rules, key), values, change))
            else:
                parts.append(Choice(words.question, words.answers, getattr(rules, key), change))
        if isinstance(rules, PlussRules):
            question = tr("Who does the sums?")
            levels = Choice(question, level_names(), self._level, partial(setattr, self, "_level"))
            parts += [label(question, 18, bold=True), levels]
        return parts

    def _set(self, attribute: str, value: object) -> None:
        setattr(self, attribute, value)
        self.rebuild()
        if attribute == "_rules_open" and value:
            self.scroll_to_end()

    def _set_rule(self, key: str, value: Any) -> None:
        self._rules[self._game] = replace(self._rules[self._game], **{key: value})

    def _changed(self, focus: str) -> None:
        self.rebuild()
        fields = [each for each in self.findChildren(QLineEdit, focus) if each.isVisibleTo(self)]
        if focus and fields:
            fields[0].setFocus()

    def _play(self) -> None:
        rules = self._rules[self._game]
        try:
            players = self._line_up.players()
        except Refusal as refusal:
            self.shell.tell(explain(refusal))
            return
        level = self._level if isinstance(rules, PlussRules) else Player.level
        players = tuple(replace(player, level=level) for player in players)
        record = Record(rules, players, real_dice=self._real_dice)
        self.shell.start_game(record)
        self._window.change_settings(last_table=record_format.to_json(record))

    def _continue(self) -> None:
        if self._unfinished:
            self.shell.continue_game(self._unfinished[0])

    def hideEvent(self, event: QHideEvent) -> None:
        self._looked = False

    def leave(self) -> None:
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (entered and self.hasFocus()) or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif self._unfinished:
            self._continue()
        else:
            self._play()
