"""A layout that wraps, so that long words and large text never push a control out of sight."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from gui.kit.theme import px

Lines = list[list[tuple[QLayoutItem, QSize]]]


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, gap: float = 10, centred: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._clear_cache()
        self._gap = px(gap)
        self._centred = centred
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def _clear_cache(self) -> None:
        """Forget the sizes. They are cached because Qt asks for the same few dozens of times."""
        self._hints: list[QSize] | None = None
        self._heights: dict[int, int] = {}

    def _sizes(self) -> list[QSize]:
        if self._hints is None:
            self._hints = [item.sizeHint() for item in self._items]
        return self._hints

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._clear_cache()

    def invalidate(self) -> None:
        self._clear_cache()
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._clear_cache()
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            heights = [max(size.height() for _, size in line) for line in self._lines(width)]
            self._heights[width] = sum(heights) + self._gap * max(0, len(heights) - 1)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        width = sum(size.width() + self._gap for size in self._sizes())
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(0, max((size.height() for size in self._sizes()), default=0))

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
        lines: Lines = []
        room = -1
        for item, hint in zip(self._items, self._sizes(), strict=True):
            if item.isEmpty():
                continue
            size = hint.boundedTo(QSize(max(1, width), 99999))
            if item.hasHeightForWidth():
                size.setHeight(item.heightForWidth(size.width()))
            if size.width() > room:
                lines.append([])
                room = width
            lines[-1].append((item, size))
            room -= size.width() + self._gap
        return lines
