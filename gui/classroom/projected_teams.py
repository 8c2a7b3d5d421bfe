"""Who is in which team, for the class to read while the lesson is set up."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.players import Player
from gui.kit.badges import colour_of
from gui.kit.canvas import LEFT, Canvas
from gui.kit.cast import Mood, draw_figure
from gui.kit.logo import draw_waiting_screen
from gui.kit.theme import DESIGN_HEIGHT, theme

_LINE = 54


class ProjectedTeams(QWidget):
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
            lines = max(len(team.members) for team in teams) + 1
            # In the same places every week, whoever starts.
            for place, team in enumerate(sorted(teams, key=lambda each: each.look or 0)):
                row, column = divmod(place, across)
                card = QRectF(
                    whole.left() + column * width, whole.top() + row * height, width, height
                )
                _draw_team(canvas, card.adjusted(8, 8, -8, -8), team, lines, team is teams[0])


def _draw_team(canvas: Canvas, card: QRectF, team: Player, lines: int, starts: bool) -> None:
    palette, look = theme.palette, team.look or 0
    canvas.box(card, 18, palette.paper, colour_of(look), 6)
    height = min(_LINE, (card.height() - 20) / lines)
    size = height * 0.72
    line = QRectF(card.left() + 18, card.top() + 10, card.width() - 36, height)
    canvas.text(line, team.name, size, palette.ink, True, LEFT)
    side = min(card.width() * 0.46, card.height() - height - 20)
    figure = QRectF(card.right() - side - 4, card.bottom() - side * 1.1 - 12, side, side * 1.1)
    draw_figure(canvas, figure, look, Mood.WAVES if starts else Mood.WAITS)
    line.setRight(figure.left() + side * 0.12)
    for member in team.members:
        line.translate(0, height)
        canvas.text(line, member.name, size, palette.ink, align=LEFT)
