"""All the medals on a person's page: those that are won, and pale ones that are still to win."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGridLayout

from engine.games import MEDALS
from engine.medals import Medal
from engine.store.trophies import Cabinet
from gui.kit.badges import colour_of
from gui.kit.canvas import LEFT, Canvas
from gui.kit.i18n import tr
from gui.kit.medals import draw_medal
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Picture, heading
from gui.screens.trophy_shelf import task_of
from gui.words.medals import hat_names

TILE_WIDTH = 180
"""At the least."""
_TILE_HEIGHT, _MEDAL_WIDTH = 104, 76


def medal_card(cabinet: Cabinet, columns: int) -> Card:
    """The medals under a heading for each game."""
    card = Card(padding=14, gap=4)
    for title, medals in groupby(MEDALS, _game_title):
        grid = QGridLayout()
        grid.setSpacing(px(4))
        for index, medal in enumerate(medals):
            grid.addWidget(_tile(cabinet, medal), *divmod(index, columns))
        for column in range(columns):
            grid.setColumnStretch(column, 1)
        card.add(heading(title), grid)
    return card


def _game_title(medal: Medal) -> str:
    return medal.rules.title if medal.rules else tr("Both games")


def _tile(cabinet: Cabinet, medal: Medal) -> Picture:
    won, count = medal in cabinet.medals, cabinet.counts[medal]
    progress = tr("{count} of {all}", count=count, all=medal.needs) if count and not won else ""
    state = tr("Won!") if won else progress or tr("Not yet")
    hat = f" ({hat_names()[medal.hat]})" if medal.hat else ""
    draw = partial(_draw_tile, medal=medal, look=cabinet.person.look, won=won, progress=progress)
    return Picture(draw, f"{task_of(medal)}{hat}: {state}", _TILE_HEIGHT, grows_with_text=True)


def _draw_tile(
    canvas: Canvas, rect: QRectF, medal: Medal, look: int, won: bool, progress: str
) -> None:
    palette = theme.palette
    if won:
        canvas.box(rect, 12, palette.active)
    draw_medal(canvas, QRectF(2, 2, _MEDAL_WIDTH, rect.height() - 4), medal, colour_of(look), won)
    words = rect.adjusted(_MEDAL_WIDTH + 6, 3, -3, -3)
    if progress:
        words.adjust(0, 0, 0, -22)
        below = QRectF(words.left(), words.bottom(), words.width(), 22)
        canvas.text(below, progress, 17, palette.ink, True, LEFT)
    ink = palette.ink if won else palette.ink_soft
    canvas.text(words, task_of(medal), 16, ink, won, LEFT, wrap=True)
