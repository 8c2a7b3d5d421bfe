"""One person's results as charts, under one set of rules at a time."""

import math
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.rules import Rules
from engine.store.statistics import Career, Variant, careers
from engine.store.trophies import Cabinet, Trophies
from gui.games.registry import ui_of
from gui.history import charts
from gui.kit.background import Background
from gui.kit.controls import Choice
from gui.kit.i18n import decimal, genitive, number, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Picture, column, heading, label, row

MOST_RIVALS = 8


class ChartsPage(Page):
    public = True

    def __init__(self, nav: Navigator, trophies: Trophies, cabinet: Cabinet) -> None:
        """The person must have finished a game."""
        super().__init__(nav)
        self._trophies, self._person = trophies, cabinet.person
        self._careers = {career.variant: career for career in careers(cabinet.results)}
        self._variant = next(iter(self._careers))
        self._perfect: dict[Variant, dict[str, float]] = {}
        self._solver = Background(self)

    def title(self) -> str:
        return tr("{owner} charts", owner=genitive(self._person.name))

    def store_changed(self) -> None:
        self.leave()

    def build(self, body: QBoxLayout) -> None:
        career = self._careers[self._variant]
        captions = {variant: variant_caption(variant) for variant in self._careers}
        body.setSpacing(px(10))
        body.addWidget(Choice(tr("Game"), captions, self._variant, self._choose_variant))
        pair = self._trend(career), self._duels(career)
        body.addLayout(row(*pair, gap=10) if self._columns() > 1 else column(*pair, gap=10))
        body.addWidget(self._row_means(career))
        body.addStretch()

    def _columns(self) -> int:
        return charts.row_columns(self.window().width() / (theme.unit * theme.text) - 110)

    def _choose_variant(self, variant: Variant) -> None:
        self._variant = variant
        self.rebuild()

    def _trend(self, career: Career) -> QWidget:
        totals = career.totals
        draw = partial(charts.draw_trend, totals=totals, player_look=self._person.look)
        latest = tr("The latest totals: {totals}", totals=", ".join(map(number, totals[-10:])))
        note = tr("A dot for each game. The line is the mean of the last five.")
        title = tr("Game by game (mean {mean})", mean=decimal(career.mean))
        return _chart(title, note, Picture(draw, latest, 210, grows_with_text=True))

    def _duels(self, career: Career) -> QWidget:
        duels = career.duels(self._trophies.results, self._trophies.family)[:MOST_RIVALS]
        spoken = "; ".join(f"{it.rival}: {it.ahead}, {it.level}, {it.behind}" for it in duels)
        draw, height = partial(charts.draw_duels, duels=duels), len(duels) * charts.DUEL_HEIGHT
        note = tr("Ahead – level – behind") if duels else tr("No games against anyone yet.")
        return _chart(tr("Head to head"), note, Picture(draw, spoken, height, grows_with_text=True))

    def _row_means(self, career: Career) -> QWidget:
        own, variant = career.row_means, career.variant
        perfect = self._perfect.get(variant, {})
        # Perfect play plans for the whole game, so it says nothing of one that ended early.
        is_whole_game = variant.rounds == variant.rules.rounds
        if is_whole_game and variant not in self._perfect:
            self._solver.run(partial(_perfect_means, variant.rules), partial(self._solved, variant))
        draw = partial(charts.draw_rows, own=own, perfect=perfect, player_look=self._person.look)
        spoken = "; ".join(_row_words(name, mean, perfect) for name, mean in own.items())
        height = math.ceil(len(own) / self._columns()) * charts.LINE_HEIGHT
        note = tr("The diamond and the number in brackets show perfect play.") if perfect else ""
        picture = Picture(draw, spoken, height, grows_with_text=True)
        return _chart(tr("The mean on each row"), note, picture)

    def _solved(self, variant: Variant, means: dict[str, float]) -> None:
        self._perfect[variant] = means
        self.rebuild()


def variant_caption(variant: Variant) -> str:
    """The game's title, with its house rules and any other length than theirs."""
    parts = [variant.rules.title, *ui_of(variant.rules).words.active_rules(variant.rules)]
    if variant.rounds < variant.rules.rounds:
        parts.append(trn("{n} round", "{n} rounds", variant.rounds))
    return " · ".join(parts)


def _perfect_means(rules: Rules) -> dict[str, float]:
    """What perfect play scores on each row; nothing for a game that has no solver."""
    from engine.solver.games import SOLVERS, solver_for

    return solver_for(rules).row_means() if rules.game in SOLVERS else {}


def _chart(title: str, note: str, picture: Picture) -> Card:
    return Card(heading(title), label(note, 15, tone="soft"), picture, None, padding=16, gap=4)


def _row_words(name: str, mean: float, perfect: dict[str, float]) -> str:
    return f"{name}: {decimal(mean)}" + (f" ({decimal(perfect[name])})" if name in perfect else "")
