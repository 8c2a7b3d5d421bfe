"""“Why did I get that?”: the dice and the arithmetic behind a filled cell."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.theme import grown_px, theme
from gui.words.game import Explanation


class Bubble(QWidget):
    """Shows an explanation beside the cell that it is about."""

    WIDTH = 330

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.title, self.explanation = "", Explanation()
        self.hide()

    @property
    def _unit(self) -> float:
        return grown_px(100) / 100

    def explain(self, title: str, explanation: Explanation, cell: QRect) -> None:
        self.title, self.explanation = title, explanation
        height = 56 + 46 * len(explanation.throws) + sum(map(_line_height, explanation.lines))
        self.resize(round(self.WIDTH * self._unit), round(height * self._unit))
        room = self.window().height() - self.height()
        self.move(max(0, cell.left() - self.width() - 6), max(0, min(cell.top() - 20, room)))
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, explanation = theme.palette, self.explanation
        with Canvas(self, self._unit) as canvas:
            whole = QRectF(2, 2, self.WIDTH - 4, self.height() / self._unit - 4)
            canvas.box(whole, 14, palette.paper, palette.ink, 2)
            canvas.small_print(
                QRectF(12, 8, self.WIDTH - 24, 34), self.title, 19, palette.ink, True
            )
            y = 46.0
            for dice in explanation.throws:
                for index, face in enumerate(dice):
                    x = self.WIDTH / 2 + (index - (len(dice) - 1) / 2) * 48
                    draw_flat_die(canvas, square(x, y + 20, 40), face)
                y += 46
            for line in explanation.lines:
                box = QRectF(12, y, self.WIDTH - 24, _line_height(line))
                canvas.small_print(box, line, 19, palette.ink)
                y += box.height()


def _line_height(line: str) -> int:
    return 6 + 24 * min(12, 1 + len(line) // 30)
