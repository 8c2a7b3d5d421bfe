"""The rules of each game, its house rules and the keys."""

from PySide6.QtWidgets import QBoxLayout

from engine.games import GAMES
from engine.rules import Rules
from engine.state import State
from gui.games.registry import ui_of
from gui.kit.controls import Choice
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.rule_cards import text_card
from gui.kit.widgets import Card, fill, heading, label


class RulesPage(Page):
    def __init__(self, nav: Navigator, in_play: State | None) -> None:
        super().__init__(nav)
        self._in_play = in_play
        self._game = in_play.rules.game if in_play else next(iter(GAMES))

    def title(self) -> str:
        return tr("Rules")

    def build(self, body: QBoxLayout) -> None:
        games = {game: kind.title for game, kind in GAMES.items()}
        state = self._in_play if self._in_play and self._in_play.rules.game == self._game else None
        rules = state.rules if state else GAMES[self._game]()
        fill(body, Choice(tr("Rules"), games, self._game, self._show, 21))
        fill(body, *ui_of(rules).rules_page(rules, state and state.turn))
        fill(body, _house_rules(rules), _keys(), None)

    def _show(self, game: str) -> None:
        self._game = game
        self.rebuild()


def _house_rules(rules: Rules) -> Card:
    card = Card(heading(tr("House rules")), gap=4)
    card.add(label(tr("You choose them on the start screen. The first answer is the usual one.")))
    for key, values in rules.choices().items():
        question, answers = ui_of(rules).words.house_rules()[key]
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
        tr("Ctrl+Z: undo. T: hint. F10: the menu. F11: full screen."),
    )
