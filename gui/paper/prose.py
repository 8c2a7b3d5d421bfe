"""Running text on paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from gui.kit.canvas import LEFT
from gui.kit.theme import font
from gui.paper.pages import BODY, INK, Block


def text_height(text: str, size: int, width: float) -> float:
    room, flags = QRectF(0, 0, width, BODY.height()), Qt.TextFlag.TextWordWrap.value
    return QFontMetricsF(font(size)).boundingRect(room, flags, text).height()


def paragraph(text: str, size: int = 13) -> Block:
    return Block(
        text_height(text, size, BODY.width()),
        lambda canvas, rect: canvas.text(rect, text, size, INK.ink, align=LEFT, wrap=True),
    )
