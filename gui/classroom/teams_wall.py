"""Who is in which team, for the class to read while the lesson is set up."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.players import Player
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.logo import draw_waiting_screen
from gui.kit.theme import DESIGN_HEIGHT, theme

_LINE = 54


class TeamsWall(QWidget):
    def __init__(self, teams: Callable[[], Sequence[Player]]) -> None:
        super().__init__()
        self._teams = teams

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, teams = self.height() / DESIGN_HEIGHT, self._teams()
        with Canvas(self, unit) as canvas:
            whole = QRectF(0, 0, self.width() / unit, DESIGN_HEIGHT)
            if not teams:
                draw_waiting_screen(canvas, whole)
                return
            canvas.felt(whole, theme.palette)
            whole.adjust(12, 12, -12, -12)
            rows = ceil(len(teams) / 4)
            across = ceil(len(teams) / rows)
            width, height = whole.width() / across, whole.height() / rows
            for place, team in enumerate(teams):
                row, column = divmod(place, across)
                card = QRectF(
                    whole.left() + column * width, whole.top() + row * height, width, height
                )
                _draw_team(canvas, card.adjusted(8, 8, -8, -8), team, team.look or 0)


def _draw_team(canvas: Canvas, card: QRectF, team: Player, team_look: int) -> None:
    palette = theme.palette
    canvas.box(card, 18, palette.paper, palette.line)
    height = min(_LINE, (card.height() - 20) / (len(team.members) + 1))
    line = QRectF(card.left() + 16, card.top() + 10, card.width() - 32, height)
    size = height * 0.72
    draw_badge(canvas, square(line.left() + size / 2, line.center().y(), size), team_look)
    canvas.text(line.adjusted(size + 10, 0, 0, 0), team.name, size, palette.ink, True, LEFT)
    for member in team.members:
        line.translate(0, height)
        canvas.text(line, member.name, size, palette.ink, align=LEFT)
