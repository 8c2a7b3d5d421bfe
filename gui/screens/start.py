"""The first screen: who is playing, and what; or the game to continue."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine import record_format
from engine.errors import Refusal
from engine.games import GAMES
from engine.players import Level, Player
from engine.record import Record
from engine.rules import Rules, Value
from engine.store.saved import GameOverview
from engine.store.store import Store
from gui.games.registry import ui_of
from gui.kit.background import Background
from gui.kit.controls import ActionButton, Button, Choice, IconButton, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import language, tr
from gui.kit.languages import LANGUAGES
from gui.kit.logo import draw_logo
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Part, Picture, fill, label, row
from gui.screens.continue_button import ContinueButton
from gui.screens.faces import face_grid
from gui.screens.game_card import GameCard
from gui.screens.house_rules import folded_rules, house_rule_controls, length_controls
from gui.screens.who_plays import WhoPlays
from gui.session import Session
from gui.system.settings import Preferences

if TYPE_CHECKING:
    from engine.medals import Medal
    from engine.store.trophies import Trophies


class StartPage(Page):
    public = True

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        session: Session,
        preferences: Preferences,
        actions: Mapping[str, QAction],
        open_person: Callable[[str], object],
    ) -> None:
        super().__init__(nav)
        self._store, self._session, self._preferences = store, session, preferences
        self._actions, self._open_person = actions, open_person
        last = Record(next(iter(GAMES.values()))(), ())
        with contextlib.suppress(Refusal):
            last = record_format.from_json(preferences.settings.last_table)
        self._game = last.rules.game
        self._rules = {game: kind() for game, kind in GAMES.items()} | {self._game: last.rules}
        self._real_dice = last.real_dice
        self._who = WhoPlays(nav, store, last.players, self._changed)
        self._untouched = True
        """Until something is chosen, the obvious next step is the unfinished game."""
        self._rules_open = False
        self._unfinished: GameOverview | None = None
        self._trophies: Trophies | None = None
        self._trophies_due = False
        self._background = Background(self)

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
        question = label(tr("Who is playing?"), 30 / theme.text, bold=True, wrap=False)
        shuffle = IconButton("shuffle", tr("Shuffle"), self._who.shuffle)
        shuffle.setEnabled(len(self._who.players) > 1)
        logo = Picture(draw_logo, "Omkast", 48, 230)
        return row(logo, question, shuffle, None, languages, *icons, gap=4)

    def store_changed(self) -> None:
        self._trophies_due = True
        self.rebuild()

    def showEvent(self, event: QShowEvent) -> None:
        self._trophies_due = True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._trophies_due:  # Only now, so that the first frame does not wait for them.
            QTimer.singleShot(0, self, self.read_trophies)

    def read_trophies(self) -> None:
        """Works the cup and the medals out on another thread, and then shows them."""
        self._trophies_due = False
        if self._who.has_played:
            from engine.store.trophies import read_trophies

            self._background.run(partial(read_trophies, self._store), self._show_trophies)

    def _show_trophies(self, trophies: "Trophies") -> None:
        had_shelf, self._trophies = self._trophies, trophies if trophies.results else None
        if self.isVisible() and (had_shelf or self._trophies):
            self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        self._unfinished = self._store.to_continue()
        self._who.refresh()
        self.setAccessibleDescription(
            tr("Enter continues the last game. Tab leads to the choices.")
            if self._unfinished
            else tr("Enter starts the game. Tab leads to the choices.")
        )
        # Once someone has played, room is kept for the shelf.
        faces_height, games_height = (220, 112) if self._who.has_played else (290, 200)
        cards = [
            GameCard(rules, game == self._game, partial(self._choose_game, game), games_height)
            for game, rules in self._rules.items()
        ]
        body.setSpacing(px(6))
        faces = face_grid(self._who.faces(), most_in_a_row=10, height=faces_height)
        fill(body, faces, row(*cards, gap=0), *self._options(), None, *self._shelf())

    def footer(self) -> list[QWidget]:
        shrink = theme.text**0.5  # Under Large text, the footer must leave room for the rest.
        play_first = not (self._unfinished and self._untouched)
        play = Button(tr("Play"), self._play, "primary" if play_first else "", 30 / shrink)
        play.setObjectName("play")
        play.setMinimumWidth(px(200))
        classroom, history = (
            Button(action.text(), action.trigger, "quiet", 19 / shrink)
            for action in (self._actions["classroom"], self._actions["history"])
        )
        if not self._unfinished:
            return [classroom, play, history]
        names = tuple(map(self._who.name_today, self._unfinished.names))
        resume = ContinueButton(
            self._unfinished._replace(names=names), self._continue, primary=not play_first
        )
        return [classroom, resume, play, history]

    def _options(self) -> list[Part]:
        rules = self._rules[self._game]
        fold = Button(
            tr("House rules"),
            self._toggle_house_rules,
            "quiet",
            17,
            icon="up" if self._rules_open else "down",
        )
        real = Switch(tr("We throw real dice"), self._real_dice, self._choose_real_dice, 17)
        line = Flow(*length_controls(self._record(), self._set_rule), gap=4)
        if goal := self._goal():
            line.addWidget(Button(tr("Goal: {goal}", goal=goal), self._toggle_house_rules, size=17))
        line.addWidget(real)
        line.addWidget(fold)
        parts: list[Part] = [line]
        if note := ui_of(rules).words.note_on_players(len(self._who.players)):
            parts.append(label(note, 16, tone="soft"))
        if self._rules_open:
            parts.append(Card(*self._house_rules(rules), gap=4))
        elif active := [each for each in folded_rules(rules) if each != goal]:
            parts.append(label(" · ".join(active), 17, tone="highlight"))
        return parts

    def _shelf(self) -> list[Part]:
        """The next medal, the cup and the latest medals, once a game has been finished."""
        if self._rules_open or not (self._trophies and self._who.has_played):
            return []
        from gui.screens.trophy_shelf import NextMedal, TrophyShelf

        shelf = TrophyShelf(self._trophies, self._open_person)
        award = self._trophies.suggestion(
            each.name for each in self._who.players if not each.computer
        )
        if not award:
            return [shelf]
        medal = award.medal
        return [NextMedal(award, self._is_set_up_for(medal), partial(self._try_for, medal)), shelf]

    def _is_set_up_for(self, medal: "Medal") -> bool:
        trolls = [each.computer for each in self._who.players]
        return self._rules[self._game] == medal.rules and medal.troll in (None, *trolls)

    def _try_for(self, medal: "Medal") -> None:
        """Sets up the game in which a medal can be won."""
        assert medal.rules
        self._game = medal.rules.game
        self._rules[self._game] = medal.rules
        if medal.troll:
            self._who.play_against(medal.troll)
        self._changed()

    def _goal(self) -> str:
        """The name of the chosen goal, if the game has goals to choose from."""
        rules = self._rules[self._game]
        return ui_of(rules).words.chosen_goal(rules)

    def _record(self) -> Record:
        """The game as it is set up so far. If nobody is chosen, one player gives it a length."""
        players = tuple(self._who.players) or (Player(""),)
        rules = self._rules[self._game]
        if not rules.asks_sums:
            players = tuple(replace(player, level=Level.SHOW) for player in players)
        return Record(rules, players, real_dice=self._real_dice)

    def _house_rules(self, rules: Rules) -> list[Part]:
        parts: list[Part] = []
        for question, control in house_rule_controls(rules, self._set_rule):
            parts += [label(question, 18, bold=True), control]
        if told := ui_of(rules).words.goal_explained(rules):
            parts.insert(2, label(told, 16, tone="soft"))  # Under the goals, which come first.
        return parts

    def _changed(self) -> None:
        self._untouched = False
        self.rebuild()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._changed()

    def _choose_real_dice(self, real_dice: bool) -> None:
        self._real_dice = real_dice
        self._changed()

    def _toggle_house_rules(self) -> None:
        self._rules_open = not self._rules_open
        self.rebuild()
        if self._rules_open:
            self.scroll_to_end()

    def _set_rule(self, key: str, value: Value) -> None:
        goal = self._goal()
        self._rules[self._game] = self._rules[self._game].with_rule(key, value)
        if self._goal() != goal:
            self._changed()

    def _play(self) -> None:
        if not self._who.players:
            self.nav.tell(tr("First tap those who are playing."))
            return
        record = self._record()
        # In this order, since a change of settings would cut the troll's greeting short.
        self._preferences.change(last_table=record_format.to_json(record))
        self._session.start(record)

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
