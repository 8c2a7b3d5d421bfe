"""The start screen's shelf: this month's cup, the latest medals, and one to try for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.medals import Medal
from engine.store.people import Person
from engine.store.trophies import Award, Trophies
from gui.games.registry import ui_of
from gui.kit.art import draw_icon
from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, Canvas, square, text_width
from gui.kit.controls import Control
from gui.kit.i18n import genitive, number, tr
from gui.kit.medals import draw_cup, draw_medal
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Picture, row
from gui.words.dates import month_name, this_month
from gui.words.medals import cup_rule, medal_task
from gui.words.sums import points

MOST_FACES = 6
MOST_MEDALS = 6
MOST_THINGS = 9
"""So many faces and medals together fit in the narrowest window."""
_HEIGHT, _PLANK = 84, 10


def task_of(medal: Medal) -> str:
    """What a medal of any game is for."""
    return medal_task(medal, ui_of(medal.rules).words if medal.rules else None)


def suggestion_line(award: Award) -> str:
    owner = genitive(award.person.name)
    return tr("{owner} next medal: {task}", owner=owner, task=task_of(award.medal))


class NextMedal(Control):
    """The medal that someone could try for next, with its picture."""

    def __init__(self, award: Award, is_set_up: bool, on_click: Callable[[], object]) -> None:
        line = suggestion_line(award)
        super().__init__(tr("{medal}. Press Play!", medal=line) if is_set_up else line, on_click)
        self._award = award
        self.setObjectName("next medal")

    def sizeHint(self) -> QSize:
        width = text_width(self.caption, text_px(18), True) + px(110)
        return QSize(round(width), text_px(46))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), text_px(46))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        self.draw_plate(canvas, rect, filled=False)
        person, medal = self._award
        picture = QRectF(rect.left() + px(8), rect.top() + px(1), px(36), rect.height() - px(3))
        draw_medal(canvas, picture, medal, colour_of(person.look))
        ink, words = theme.palette.highlight, rect.adjusted(px(52), 0, -px(34), 0)
        canvas.text(words, self.caption, text_px(18), ink, True, LEFT, wrap=True, least=px(14))
        draw_icon(canvas, square(rect.right() - px(20), rect.center().y(), px(18)), "next", ink)


class TrophyShelf(QWidget):
    """A press on a face or a medal calls `open_person` with its owner's name."""

    def __init__(self, trophies: Trophies, open_person: Callable[[str], object]) -> None:
        super().__init__()
        table = trophies.cup(this_month())[:MOST_FACES]
        faces = [
            _CupPlace(person, score, score == table[0][1], partial(open_person, person.name))
            for person, score in table
        ]
        latest = trophies.latest_medals()[: min(MOST_MEDALS, MOST_THINGS - len(faces))]
        medals = [_HungMedal(each, partial(open_person, each.person.name)) for each in latest]
        title = tr("The {month} cup", month=month_name(this_month()))
        title = title[0].upper() + title[1:]
        sign = Picture(partial(_draw_sign, title=title), f"{title}. {cup_rule()}", _HEIGHT, 262)
        self.setLayout(things := row(sign, *faces, None, *medals, gap=0))
        things.setContentsMargins(px(6), 0, px(6), px(_PLANK))
        self.setFixedHeight(px(_HEIGHT + _PLANK))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Canvas(self) as canvas:
            plank = QRectF(1, self.height() - px(_PLANK), self.width() - 2, px(_PLANK) - 1)
            canvas.box(plank, px(4), theme.palette.wood, theme.palette.on_table_soft, 0.8)


def _draw_sign(canvas: Canvas, rect: QRectF, title: str) -> None:
    draw_cup(canvas, QRectF(0, 10, 76, rect.height() - 9))
    words = rect.adjusted(84, 6, -14, 0)
    words.setHeight(32)
    canvas.text(words, title, 22, theme.palette.highlight, True, LEFT)
    words.adjust(0, 30, 0, 42)
    canvas.text(words, cup_rule("\n"), 15, theme.palette.on_table_soft, align=LEFT, wrap=True)


class _CupPlace(Control):
    """A person's face, with their points in the cup."""

    def __init__(self, person: Person, score: int, leads: bool, on_click: partial[object]) -> None:
        super().__init__(f"{person.name}: {points(score)}", on_click)
        self._look, self._score, self._leads = person.look, score, leads

    def sizeHint(self) -> QSize:
        return QSize(px(112), px(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(84), px(_HEIGHT))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        ink, side = self.draw_plate(canvas, rect, filled=False, framed=False), rect.width() * 0.58
        draw_badge(canvas, square(rect.left() + side / 2, rect.center().y(), side), self._look)
        ink = theme.palette.highlight if self._leads else ink
        figure = rect.adjusted(side + px(3), 0, 0, 0)
        canvas.text(figure, number(self._score), side * 0.56, ink, True, LEFT)


class _HungMedal(Control):
    """A medal on a ribbon of its owner's colour, with their face."""

    def __init__(self, award: Award, on_click: partial[object]) -> None:
        super().__init__(f"{award.person.name}: {task_of(award.medal)}", on_click)
        self._award = award
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The faces lead to the same pages.

    def sizeHint(self) -> QSize:
        return QSize(px(64), px(_HEIGHT))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        self.draw_plate(canvas, rect, filled=False, framed=False)
        person, medal = self._award
        draw_medal(canvas, rect.adjusted(-px(3), 0, px(3), px(4)), medal, colour_of(person.look))
        draw_badge(canvas, square(rect.center().x(), rect.top() + px(12), px(26)), person.look)
