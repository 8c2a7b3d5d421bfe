"""One page for each of the family: their animal, hats, cups, medals, bests and latest games."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.games import MEDALS
from engine.medals import Hat, hat_of, with_hat
from engine.store import history, people
from engine.store.people import Person
from engine.store.statistics import Career, Result, careers
from engine.store.store import Store
from engine.store.trophies import Cabinet, Trophies, read_trophies
from gui.history.charts_page import ChartsPage, variant_caption
from gui.history.fairness_page import FairnessPage
from gui.history.medal_cards import TILE_WIDTH, medal_card
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square, text_width
from gui.kit.cast import Mood, draw_figure
from gui.kit.controls import Button, Control
from gui.kit.flow import Flow
from gui.kit.i18n import tr, trn
from gui.kit.medals import draw_cup
from gui.kit.page import Navigator, Page, refusals_told
from gui.kit.pagination import Paginator
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Card, Picture, column, fill, heading, label, row
from gui.screens.person_editor import PersonEditor
from gui.words.dates import date_and_time, month_name, this_month
from gui.words.medals import hat_names
from gui.words.sums import points

MOST_FACES = 12
"""With more people than this, the rest are found by name."""
LATEST_GAMES = 6


class PersonPage(Page):
    public = True

    def __init__(self, nav: Navigator, store: Store, trophies: Trophies, name: str = "") -> None:
        """Without a name, it opens on whoever has played most."""
        super().__init__(nav)
        self._store, self._trophies, self._name = store, trophies, name
        self._paginator = Paginator(MOST_FACES, self.rebuild)

    @property
    def _cabinet(self) -> Cabinet | None:
        first = next(iter(self._trophies.cabinets.values()), None)
        return self._trophies.cabinet(self._name) or first

    def title(self) -> str:
        return tr("Medals")

    def footer(self) -> list[QWidget]:
        button, cabinet = partial(Button, size=16), self._cabinet
        buttons = []
        if cabinet:
            editor = partial(PersonEditor, self.nav, self._store, cabinet.person.player)
            buttons.append(button(tr("Change name or animal"), lambda: self.nav.open(editor())))
        if cabinet and cabinet.results:
            charts = partial(ChartsPage, self.nav, self._trophies, cabinet)
            buttons.append(button(tr("Charts"), lambda: self.nav.open(charts())))
        fairness = partial(FairnessPage, self.nav, self._store)
        return [*buttons, button(tr("Are the dice fair?"), lambda: self.nav.open(fairness()))]

    def store_changed(self) -> None:
        self._trophies = read_trophies(self._store)
        self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        body.setSpacing(px(10))
        if not self._trophies.results:
            body.addWidget(self._why_empty())
        if cabinet := self._cabinet:
            width = min(self.window().width() / (theme.unit * theme.text) - 90, self.widest)
            columns = max(1, min(5, int(width / TILE_WIDTH)))
            self._add_faces(body, cabinet.person)
            fill(body, self._portrait(cabinet), medal_card(cabinet, columns))
            if cabinet.results:
                pair = _bests(cabinet), _latest_games(cabinet)
                fill(body, row(*pair, gap=10) if columns > 3 else column(*pair, gap=10))
        body.addStretch()

    def _why_empty(self) -> Card:
        card = Card(label(tr("Finish a game, and the first medal is yours."), 22))
        if history.has_lessons(self._store):
            why = tr("Lessons do not count here. You find their results under Classroom.")
            card.add(label(why, 19))
        return card

    def _add_faces(self, body: QBoxLayout, chosen: Person) -> None:
        everyone = self._trophies.family.shown
        names = [person.name for person in everyone]
        shown, finder = self._paginator.open(range(len(names)), names)
        chips = (
            _Chip(each, each.name == chosen.name, partial(self._choose, each.name))
            for each in map(everyone.__getitem__, shown)
        )
        if len(everyone) > 1:
            fill(body, *finder, Flow(*chips, gap=2))

    def _choose(self, name: str) -> None:
        self._name = name
        self.rebuild()

    def _portrait(self, cabinet: Cabinet) -> Card:
        person = cabinet.person
        figure = partial(draw_figure, look=person.look, pose=Mood.WAVES)
        medals = tr("{count} of {all} medals", count=len(cabinet.medals), all=len(MEDALS))
        played = f"{medals} · {_games_and_wins(cabinet.results)}"
        words = column(label(person.name, 34, bold=True), label(played, 20), gap=4)
        cups = map(_cup, self._trophies.cups_won(cabinet, this_month()))
        fill(words, Flow(*self._hats(cabinet), *cups, gap=2), None)
        top = row(column(Picture(figure, "", 180, 170), None), words)
        top.setStretch(1, 1)
        return Card(top, padding=12)

    def _hats(self, cabinet: Cabinet) -> list[QWidget]:
        """A hat that is being worn stays on offer, even if its game has been deleted."""
        person = cabinet.person
        hats = sorted({Hat.NONE, hat_of(person.look), *cabinet.hats})
        if len(hats) == 1:
            return []
        return [_HatButton(person, hat, partial(self._wear, person, hat)) for hat in hats]

    def _wear(self, person: Person, hat: Hat) -> None:
        with refusals_told(self.nav):
            people.choose(self._store, person, look=with_hat(person.look, hat))


def _games_and_wins(results: Sequence[Result]) -> str:
    """Nobody is told that they have no wins."""
    games, wins = trn("{n} game", "{n} games", len(results)), sum(each.won for each in results)
    return f"{games} · {trn('{n} win', '{n} wins', wins)}" if wins else games


def _cup(month: str) -> Picture:
    name, year = month_name(month), month[:4]

    def draw(canvas: Canvas, rect: QRectF) -> None:
        draw_cup(canvas, rect.adjusted(0, 4, 0, -34))
        words = QRectF(0, rect.bottom() - 34, rect.width(), 17)
        canvas.text(words, name, 14, theme.palette.ink, bold=True)
        canvas.text(words.translated(0, 16), year, 13, theme.palette.ink_soft)

    spoken = f"{tr('The {month} cup', month=name)} {year}"
    return Picture(draw, spoken, 96, 84, grows_with_text=True)


def _bests(cabinet: Cabinet) -> Card:
    """A best for each variant, since only its own totals can be compared."""
    card = Card(heading(tr("Bests")), padding=16, gap=6)
    for career in careers(cabinet.results):
        if career.best is not None:
            card.add(_line(career.best, career, _games_and_wins(career.results)))
    card.add(None)
    return card


def _latest_games(cabinet: Cabinet) -> Card:
    card = Card(heading(tr("Latest games")), padding=16, gap=6)
    for result in cabinet.results[::-1][:LATEST_GAMES]:
        when = date_and_time(result.played)
        card.add(_line(result.total, result, f"{when} · {tr('Won!')}" if result.won else when))
    card.add(None)
    return card


def _line(total: int, of: Career | Result, note: str) -> QBoxLayout:
    what = label(variant_caption(of.variant), 17, bold=True), label(note, 15, tone="soft")
    line = row(
        column(*what, gap=0), label(points(total, of.variant.rules), 20, bold=True, wrap=False)
    )
    line.setStretch(0, 1)
    return line


class _HatButton(Control):
    """The person's face in one of their hats. The one that they wear is filled."""

    def __init__(self, person: Person, hat: Hat, on_click: partial[None]) -> None:
        super().__init__(hat_names()[hat], on_click)
        self._look = with_hat(person.look, hat)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setChecked(hat is hat_of(person.look))

    def sizeHint(self) -> QSize:
        return QSize(px(104), px(98))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        ink = self.draw_plate(canvas, rect, self.isChecked())
        draw_badge(canvas, square(rect.center().x(), rect.top() + px(36), px(58)), self._look)
        name = rect.adjusted(px(3), px(68), -px(3), -px(2))
        canvas.text(name, self.caption, px(13), ink)


class _Chip(Control):
    """A button that chooses a person. The chosen one is filled, and in bold."""

    def __init__(self, person: Person, chosen: bool, on_click: partial[None]) -> None:
        super().__init__(person.name, on_click)
        self._look, self._size = person.look, text_px(20)
        self.setCheckable(True)
        self.setChecked(chosen)

    def sizeHint(self) -> QSize:
        words = min(text_width(self.caption, self._size, True), self._size * 14)
        return QSize(round(words + self._size * 3.3) + px(8), round(self._size * 1.9) + px(18))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        size, chosen = self._size, self.isChecked()
        ink = self.draw_plate(canvas, rect, chosen, framed=False)
        face = square(rect.left() + size * 1.3, rect.center().y(), size * 1.9)
        draw_badge(canvas, face, self._look)
        canvas.text(rect.adjusted(size * 2.6, 0, -px(4), 0), self.caption, size, ink, chosen, LEFT)
