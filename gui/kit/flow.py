"""A row that wraps, so that long words and large text never push a control out of sight."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from gui.kit.theme import px

Lines = list[list[tuple[QLayoutItem, QSize]]]


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, gap: float = 10, centred: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._known: dict[int, Lines] = {}
        """By width. Qt asks about the same few dozens of times."""
        self._gap = px(gap)
        self._centred = centred
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._known = {}

    def invalidate(self) -> None:
        self._known = {}
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._known = {}
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        heights = [max(size.height() for _, size in line) for line in self._lines(width)]
        return sum(heights) + self._gap * max(0, len(heights) - 1)

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self._gap for item in self._items)
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        y = rect.y()
        for line in self._lines(rect.width()):
            height = max(size.height() for _, size in line)
            used = sum(size.width() + self._gap for _, size in line) - self._gap
            x = rect.x() + ((rect.width() - used) // 2 if self._centred else 0)
            for item, size in line:
                top = y + (height - size.height()) // 2
                item.setGeometry(QRect(x, top, size.width(), size.height()))
                x += size.width() + self._gap
            y += height + self._gap

    def _lines(self, width: int) -> Lines:
        if width in self._known:
            return self._known[width]
        lines: Lines = []
        room = -1
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint().boundedTo(QSize(max(1, width), 99999))
            if item.hasHeightForWidth():
                size.setHeight(item.heightForWidth(size.width()))
            if size.width() > room:
                lines.append([])
                room = width
            lines[-1].append((item, size))
            room -= size.width() + self._gap
        self._known[width] = lines
        return lines
