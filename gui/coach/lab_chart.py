"""The chance lab's picture: bars that grow toward the outlines of the exact chances."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.coach.lab import Lab
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import decimal, number, percent, tr
from gui.kit.theme import px, theme
from gui.words.chances import grouped

LEAST_WIDTH, LEAST_HEIGHT = 960, 420
MARGIN = 20
WIDEST_BAR = 170


class LabChart(QWidget):
    """It only shows. Everything in it scales with its own size, so it suits either screen."""

    def __init__(self, lab: Lab, framed: bool) -> None:
        super().__init__()
        self._lab, self._framed = lab, framed
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        lab.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, px(LEAST_HEIGHT))

    def _refresh(self) -> None:
        self.setAccessibleName(summary(self._lab))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, palette = min(self.width() / LEAST_WIDTH, self.height() / LEAST_HEIGHT), theme.palette
        whole = QRectF(0, 0, self.width() / unit, self.height() / unit)
        with Canvas(self, unit) as canvas:
            if self._framed:
                canvas.box(whole.adjusted(1, 1, -1, -1), 16, palette.paper, palette.line, 1.5)
            else:
                canvas.box(whole.adjusted(-1, -1, 1, 1), 0, palette.paper)
            inner = whole.adjusted(MARGIN, 12, -MARGIN, -10)
            self._draw_heading(canvas, QRectF(inner.x(), inner.y(), inner.width(), 54))
            if self._lab.exact:
                self._draw_bars(canvas, inner.adjusted(0, 100, 0, -46))
                self._draw_key(canvas, QRectF(inner.x(), inner.bottom() - 42, inner.width(), 42))

    def _draw_heading(self, canvas: Canvas, rect: QRectF) -> None:
        lab, ink = self._lab, theme.palette.ink
        name = QRectF(rect.x(), rect.y(), rect.width() - 490, rect.height())
        canvas.text(name, lab.subject.name, 38, ink, bold=True, align=LEFT)
        if not lab.last:
            return
        dice, points = lab.last
        signs = lab.subject.signs
        step, y = 78 if signs else 54, rect.center().y()
        for slot, face in enumerate(dice):
            x = rect.right() - 140 - step * (len(dice) - 1 - slot)
            draw_flat_die(canvas, square(x, y, 46), face)
            if signs and slot:
                sign = "+" if signs[slot] > 0 else "−"
                canvas.text(square(x - step / 2, y, 32), sign, 32, ink, bold=True)
        result = QRectF(rect.right() - 106, rect.y(), 110, rect.height())
        equals = "=" if signs else "→"
        canvas.text(result, f"{equals} {number(points)}", 38, ink, bold=True, align=LEFT)

    def _draw_bars(self, canvas: Canvas, rect: QRectF) -> None:
        lab, palette = self._lab, theme.palette
        step = min(rect.width() / len(lab.exact), WIDEST_BAR)
        left = rect.center().x() - step * len(lab.exact) / 2
        ground = self._draw_scores(canvas, left, step, rect.bottom())
        planned = lab.planned or 1
        # Room to spare, so that the scale seldom has to give way to a lucky bar.
        tallest = max([max(lab.exact.values()) * planned * 1.1, *lab.counts.values()])
        scale = (ground - rect.top()) / tallest
        widest = str(round(tallest)) if lab.planned else percent(max(lab.exact.values()))
        size = min(34, 34 * (step - 5) / text_width(widest, 34))
        for place, (points, chance) in enumerate(lab.exact.items()):
            x, count = left + step * place, lab.counts[points]
            goal, top = ground - chance * planned * scale, ground - count * scale
            canvas.box(QRectF(x + step * 0.2, top, step * 0.6, ground - top), 0, palette.positive)
            _draw_outline(canvas, x + step * 0.09, x + step * 0.91, goal, ground)
            above = QRectF(x, min(goal, top) - size * 1.3 - 2, step, size * 1.3)
            if count:
                canvas.text(above, str(count), size, palette.ink)
            elif not lab.planned and chance >= 0.005:
                canvas.text(above, percent(chance), size, palette.ink)
        canvas.line(palette.ink, 2.5, (left, ground), (left + step * len(lab.exact), ground))

    def _draw_scores(self, canvas: Canvas, left: float, step: float, bottom: float) -> float:
        """Under narrow bars they take two lines in turn, to stay large. Returns the ground."""
        lines, size = (2, 27) if step < 70 else (1, 44)
        ground, palette = bottom - lines * size * 1.1 - 8, theme.palette
        for place, points in enumerate(self._lab.exact):
            x, top = left + step * (place + 0.5), ground + 6 + size * 1.1 * (place % lines)
            colour = palette.negative if points < 0 else palette.ink
            canvas.line(palette.ink, 1.5, (x, ground), (x, top))
            cell = QRectF(x - step * lines / 2, top, step * lines, size * 1.1)
            canvas.text(cell, number(points), size, colour, bold=True)
        return ground

    def _draw_key(self, canvas: Canvas, rect: QRectF) -> None:
        lab, palette, half = self._lab, theme.palette, rect.width() / 2
        top, bottom = rect.top() + 8, rect.bottom() - 6
        exact = tr("Exact chance: average {mean}", mean=decimal(lab.exact_mean))
        words = QRectF(rect.center().x() + 50, rect.y(), half - 50, rect.height())
        x = max(words.x(), rect.right() - text_width(exact, 28)) - 34
        _draw_outline(canvas, x, x + 22, top, bottom)
        canvas.text(words, exact, 28, palette.ink, align=RIGHT)
        if lab.thrown:
            canvas.box(QRectF(rect.x(), top, 22, bottom - top), 0, palette.positive)
            words = QRectF(rect.x() + 34, rect.y(), half - 34, rect.height())
            canvas.text(words, _thrown(lab), 28, palette.ink, bold=True, align=LEFT)


def _draw_outline(canvas: Canvas, left: float, right: float, top: float, ground: float) -> None:
    # A strip of paper keeps the lid in sight where a bar has grown through it.
    if ground - top > 4:
        canvas.line(theme.palette.paper, 6, (left + 3, top), (right - 3, top))
    canvas.line(theme.palette.ink, 2, (left, ground), (left, top), (right, top), (right, ground))


def _thrown(lab: Lab) -> str:
    return tr("{count} thrown: average {mean}", count=grouped(lab.thrown), mean=decimal(lab.mean))


def summary(lab: Lab) -> str:
    """The picture in words."""
    parts = [lab.subject.name]
    if lab.thrown:
        commonest = number(lab.counts.most_common(1)[0][0])
        parts += [_thrown(lab), tr("Most often: {points}", points=commonest)]
    if lab.exact:
        parts.append(tr("Exact chance: average {mean}", mean=decimal(lab.exact_mean)))
    return ". ".join(parts)
