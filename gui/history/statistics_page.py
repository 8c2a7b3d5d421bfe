"""The family's records, one player and one set of rules at a time."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.rules import Rules
from engine.store import statistics
from engine.store.statistics import Career, Variant
from engine.store.store import Store
from engine.store.summaries import folded
from gui.games.registry import ui_of
from gui.history import charts
from gui.history.fairness_page import FairnessPage
from gui.kit.background import Background
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square, text_width
from gui.kit.controls import Button, Choice, Control
from gui.kit.flow import Flow
from gui.kit.i18n import decimal, number, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Card, Picture, column, heading, label, name_field, row
from gui.words.players import skill_names

MOST_SHOWN = 12
"""With more players than this, the rest are found by name."""
MOST_RIVALS = 8


class StatisticsPage(Page):
    public = True

    def __init__(self, nav: Navigator, store: Store) -> None:
        super().__init__(nav)
        self._store = store
        self._variant, self._person, self._search = "", "", ""
        self._perfect: dict[str, dict[str, float]] = {}
        self._solver = Background(self)

    def title(self) -> str:
        return tr("Statistics")

    def footer(self) -> list[QWidget]:
        return [Button(tr("Are the dice fair?"), self._open_fairness, size=16)]

    def store_changed(self) -> None:
        self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        variants = {each.key: each for each in statistics.variants(self._store)}
        if not variants:
            body.addWidget(Card(label(tr("Finish a game, and the records begin here."), 22)))
            body.addStretch()
            return
        variant = variants.get(self._variant) or next(iter(variants.values()))
        careers = {
            each.person: _with_skill_in_name(each)
            for each in statistics.careers(self._store, variant)
        }
        career = careers.get(self._person) or next(iter(careers.values()))
        captions = {key: _caption(each) for key, each in variants.items()}
        body.setSpacing(px(10))
        body.addWidget(Choice(tr("Game"), captions, variant.key, self._choose_variant))
        body.addLayout(self._players(list(careers.values()), career))
        body.addWidget(_key_figures(career, variant))
        pair = self._trend(variant, career), self._duels(variant, career, careers)
        body.addLayout(row(*pair, gap=10) if self._columns() > 1 else column(*pair, gap=10))
        body.addWidget(self._row_means(variant, career))
        body.addStretch()

    def _columns(self) -> int:
        return charts.row_columns(self.window().width() / (theme.unit * theme.text) - 110)

    def _open_fairness(self) -> None:
        self.nav.open(FairnessPage(self.nav, self._store))

    def _choose_variant(self, key: str) -> None:
        self._variant = key
        self.rebuild()

    def _choose_person(self, person: str) -> None:
        self._person = person
        self.rebuild()

    def _search_for(self, text: str) -> None:
        self._search = text
        self.rebuild()

    def _players(self, careers: list[Career], chosen: Career) -> Flow:
        chips = Flow(gap=2)
        if len(careers) > MOST_SHOWN:
            prompt = tr("Find a player")
            chips.addWidget(name_field(self._search, prompt, self._search_for, prompt))
            careers = [each for each in careers if folded(self._search) in folded(each.name)]
        for each in careers[:MOST_SHOWN]:
            chips.addWidget(_Chip(each, each is chosen, partial(self._choose_person, each.person)))
        return chips

    def _trend(self, variant: Variant, career: Career) -> QWidget:
        totals = statistics.totals(self._store, variant, career.person)
        draw = partial(charts.draw_trend, totals=totals, player_look=career.look)
        latest = tr("The latest totals: {totals}", totals=", ".join(map(number, totals[-10:])))
        note = tr("A dot for each game. The line is the mean of the last five.")
        return _chart(tr("Game by game"), note, Picture(draw, latest, 210, grows_with_text=True))

    def _duels(self, variant: Variant, career: Career, careers: dict[str, Career]) -> QWidget:
        found = statistics.duels(self._store, variant, career.person)
        duels = [(careers[each.rival], each) for each in found if each.rival in careers]
        del duels[MOST_RIVALS:]
        spoken = "; ".join(f"{who.name}: {it.ahead}, {it.level}, {it.behind}" for who, it in duels)
        draw, height = partial(charts.draw_duels, duels=duels), len(duels) * charts.DUEL_HEIGHT
        note = tr("Ahead – level – behind") if duels else tr("No games against anyone yet.")
        return _chart(tr("Head to head"), note, Picture(draw, spoken, height, grows_with_text=True))

    def _row_means(self, variant: Variant, career: Career) -> QWidget:
        own = statistics.row_means(self._store, variant, career.person)
        perfect = self._perfect.get(variant.key, {})
        # Perfect play plans for the whole game, so it says nothing of one that ended early.
        is_whole_game = variant.rounds == variant.rules.rounds
        if is_whole_game and variant.key not in self._perfect:
            self._solver.run(partial(_perfect_means, variant.rules), partial(self._solved, variant))
        draw = partial(charts.draw_rows, own=own, perfect=perfect, player_look=career.look)
        spoken = "; ".join(_row_words(name, mean, perfect) for name, mean in own.items())
        height = math.ceil(len(own) / self._columns()) * charts.LINE_HEIGHT
        note = tr("The diamond and the number in brackets show perfect play.") if perfect else ""
        picture = Picture(draw, spoken, height, grows_with_text=True)
        return _chart(tr("The mean on each row"), note, picture)

    def _solved(self, variant: Variant, means: dict[str, float]) -> None:
        self._perfect[variant.key] = means
        self.rebuild()


def _perfect_means(rules: Rules) -> dict[str, float]:
    """What perfect play scores on each row; nothing for a game that has no solver."""
    from engine.solver.games import SOLVERS, solver_for

    return solver_for(rules).row_means() if rules.game in SOLVERS else {}


def _chart(title: str, note: str, picture: Picture) -> Card:
    return Card(heading(title), label(note, 15, tone="soft"), picture, None, padding=16, gap=4)


def _row_words(name: str, mean: float, perfect: dict[str, float]) -> str:
    return f"{name}: {decimal(mean)}" + (f" ({decimal(perfect[name])})" if name in perfect else "")


def _with_skill_in_name(career: Career) -> Career:
    if career.computer is None:
        return career
    return replace(career, name=f"{career.name} ({skill_names()[career.computer].lower()})")


def _caption(variant: Variant) -> str:
    parts = [variant.rules.title, *ui_of(variant.rules).words.active_rules(variant.rules)]
    if variant.rounds < variant.rules.rounds:
        parts.append(trn("{n} round", "{n} rounds", variant.rounds))
    return " · ".join(parts)


def _key_figures(career: Career, variant: Variant) -> Card:
    best = tr("Best (lowest)") if variant.rules.lowest_wins else tr("Best")
    figures = {
        tr("Games"): number(career.games),
        tr("Wins"): number(career.wins),
        best: "–" if career.best is None else number(career.best),
        tr("Mean"): decimal(career.mean),
    }

    def draw(canvas: Canvas, rect: QRectF) -> None:
        width = rect.width() / len(figures)
        for index, (caption, value) in enumerate(figures.items()):
            x = index * width
            canvas.text(QRectF(x, 0, width, 50), value, 42, theme.palette.ink, True)
            canvas.text(QRectF(x, 50, width, 24), caption, 17, theme.palette.ink_soft)
            if index:
                canvas.line(theme.palette.line, 1.5, (x, 6), (x, rect.bottom() - 6))

    spoken = ", ".join(f"{caption} {value}" for caption, value in figures.items())
    return Card(Picture(draw, f"{career.name}: {spoken}", 76, grows_with_text=True), padding=10)


class _Chip(Control):
    """A button that chooses a player. The chosen one is filled, and in bold."""

    def __init__(self, career: Career, chosen: bool, on_click: partial[None]) -> None:
        super().__init__(career.name, on_click)
        self._look, self._size = career.look, text_px(18)
        self.setObjectName(career.person)
        self.setCheckable(True)
        self.setChecked(chosen)

    def sizeHint(self) -> QSize:
        words = min(text_width(self.caption, self._size, True), self._size * 14)
        return QSize(round(words + self._size * 2.9) + px(8), round(self._size * 1.7) + px(18))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        size, chosen = self._size, self.isChecked()
        ink = self.draw_plate(canvas, rect, chosen, framed=False)
        draw_badge(
            canvas, square(rect.left() + size * 1.15, rect.center().y(), size * 1.5), self._look
        )
        canvas.text(rect.adjusted(size * 2.2, 0, -px(4), 0), self.caption, size, ink, chosen, LEFT)
