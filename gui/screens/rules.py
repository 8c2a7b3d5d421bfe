"""The rules of each game, its house rules and the keys."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QBoxLayout

from engine.games import GAMES
from engine.rules import Rules
from engine.state import State
from gui.games.registry import ui_of
from gui.kit.canvas import Canvas
from gui.kit.controls import Choice
from gui.kit.i18n import tr
from gui.kit.keys import FULL_SCREEN, key_name
from gui.kit.page import Navigator, Page
from gui.kit.poster import Poster
from gui.kit.rule_cards import text_card
from gui.kit.theme import theme
from gui.kit.widgets import Card, Part, column, fill, heading, label, row
from gui.system.projector import Projector


class RulesPage(Page):
    public = True
    _chosen = Signal()

    def __init__(self, nav: Navigator, in_play: State | None, projector: Projector) -> None:
        super().__init__(nav)
        self._in_play, self._projector = in_play, projector
        self._game = in_play.rules.game if in_play else next(iter(GAMES))
        projector.changed.connect(self._follow_projector)
        self._shared = projector.shared

    def title(self) -> str:
        return tr("Rules")

    def header(self) -> Part:
        games = {game: kind.title for game, kind in GAMES.items()}
        choice = Choice(tr("Rules"), games, self._game, self._show, 21)
        if theme.text > 1:
            return column(super().header(), choice)
        line = row(super().header(), choice, gap=32)
        line.setStretch(1, 1)
        return line

    def build(self, body: QBoxLayout) -> None:
        rules, state = self._subject()
        if self._shared:
            poster = Poster(self._draw_poster, fills=False)
            poster.setFixedHeight(round(self.height() * 0.86))
            body.addWidget(poster)
        fill(body, *ui_of(rules).rules_page(rules, state and state.turn))
        fill(body, _house_rules(rules), _keys(), None)

    def projected(self) -> Poster:
        poster = Poster(self._draw_poster, fills=True)
        self._chosen.connect(poster.update)
        return poster

    def _subject(self) -> tuple[Rules, State | None]:
        """The rules to explain, and the state in play if it is of the chosen game."""
        state = self._in_play if self._in_play and self._in_play.rules.game == self._game else None
        return state.rules if state else GAMES[self._game](), state

    def _draw_poster(self, canvas: Canvas, rect: QRectF) -> None:
        rules, state = self._subject()
        look = state.look(state.seat) if state and state.turn else 0
        ui_of(rules).draw_poster(canvas, rect, rules, state and state.turn, look)

    def _show(self, game: str) -> None:
        self._game = game
        self.rebuild()
        self._chosen.emit()

    def _follow_projector(self) -> None:
        if self._shared != self._projector.shared:
            self._shared = self._projector.shared
            self.rebuild()


def _house_rules(rules: Rules) -> Card:
    card = Card(heading(tr("House rules")), gap=4)
    card.add(label(tr("You choose them on the start screen. The first answer is the usual one.")))
    if goals := ui_of(rules).words.goals():
        listed = [f"{'☑' if rules.has(values) else '☐'} {name}" for name, values in goals.items()]
        whole = (name.replace(" ", "\N{NO-BREAK SPACE}") for name in listed)
        card.add(label(tr("What is the goal?"), bold=True), label("     ".join(whole)))
    for key, (question, answers) in ui_of(rules).words.house_rules().items():
        values = rules.choices()[key]
        chosen = getattr(rules, key)
        listed = [f"{'☑' if value == chosen else '☐'} {text}" for value, text in answers.items()]
        card.add(
            label(question, bold=True),
            label("     ".join(listed) or f"{chosen} ({values[0]}–{values[-1]})"),
        )
    return card


def _keys() -> Card:
    return text_card(
        tr("Keys"),
        tr("Space: the next step. It never writes a score."),
        tr("1–5: keep or pick that die."),
        tr("Enter: write the score."),
        tr(
            "{undo}: undo. T: hint. F10: the menu. {full}: full screen.",
            undo=key_name("Ctrl+Z"),
            full=key_name(FULL_SCREEN),
        ),
    )
