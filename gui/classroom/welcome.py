"""What the classroom shows until it has a class."""

from PySide6.QtCore import QRectF, Qt

from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, Mood, draw_figure
from gui.kit.i18n import tr
from gui.kit.widgets import Card, Picture, label


def welcome() -> Card:
    title = label(tr("Start with your class"), 32, bold=True)
    how = label(tr("Paste the class list or drop it here, or press New class to type the names."))
    for line in (title, how):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return Card(Picture(_class_photo, "", 300), title, how, padding=32)


def _class_photo(canvas: Canvas, rect: QRectF) -> None:
    """Two rows, the back one peeping between the heads of the front one."""
    moods = Mood.GLAD, Mood.WAITS, Mood.WAVES, Mood.WAITS, Mood.CHEERS
    side, count = rect.height() * 0.68, len(ANIMALS)
    step = min(side * 0.36, (rect.width() - side) / (count - 1))
    for look in sorted(range(count), key=lambda look: look % 2):
        x = rect.center().x() + (look - (count - 1) / 2) * step - side / 2
        y = look % 2 * (rect.height() - side)
        draw_figure(canvas, QRectF(x, y, side, side), look, moods[look % len(moods)])
