"""The saved games as a list that reads only the rows in view."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from engine.store import history
from engine.store.history import Entry, Line
from engine.store.store import Store
from gui.games.registry import ui_of
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.i18n import listing, number, tr
from gui.kit.theme import px, text_px, theme
from gui.words.dates import date_and_time

Index = QModelIndex | QPersistentModelIndex
ROW_HEIGHT = 78
SPOKEN_PLAYERS = 8
_ROOT = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class GameModel(QAbstractListModel):
    """The games that a search found. Each is read from the store when it is first shown."""

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.ids: Sequence[str] = ()
        self._entries: dict[int, Entry] = {}

    def show_games(self, ids: Sequence[str]) -> None:
        self.beginResetModel()
        self.ids, self._entries = ids, {}
        self.endResetModel()

    def entry(self, row: int) -> Entry:
        if row not in self._entries:
            self._entries[row] = history.entry(self._store, self.ids[row])
        return self._entries[row]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role not in _TEXT_ROLES:
            return None
        entry = self.entry(index.row())
        players = listing([_spoken_result(line) for line in entry.players[:SPOKEN_PLAYERS]])
        return ". ".join(
            filter(None, (_title(entry), _status(entry), players, date_and_time(entry.played)))
        )


class GameList(QTableView):
    """The list of games. It is a one-column table, since a list view lays out every row."""

    opened = Signal()
    delete_asked = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.games = GameModel(store, self)
        self.setModel(self.games)
        self.setAccessibleName(tr("Saved games"))
        self.horizontalHeader().hide()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(text_px(ROW_HEIGHT))
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMinimumHeight(text_px(ROW_HEIGHT * 1.5))
        self.doubleClicked.connect(self.opened)

    @property
    def chosen(self) -> Entry | None:
        index = self.currentIndex()
        return self.games.entry(index.row()) if index.isValid() else None

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self.games.index(min(row, len(self.games.ids) - 1)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        delete = event.key() in (key.Key_Delete, key.Key_Backspace)  # A Mac's says "delete".
        if delete or event.key() in (key.Key_Return, key.Key_Enter):
            if self.chosen and not event.isAutoRepeat():
                (self.delete_asked if delete else self.opened).emit()
        elif event.key() in (key.Key_Home, key.Key_End):
            self.choose(0 if event.key() == key.Key_Home else len(self.games.ids))
        elif event.text().isalnum():
            event.ignore()  # Qt's type-ahead would read every game; there is a field for that.
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Qt repaints a row, and takes clicks on it, only as far as its column reaches. A stretched
        # column stops short by the style sheet's padding.
        self.horizontalHeader().setDefaultSectionSize(self.viewport().width())

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, area = theme.unit * theme.text, self.viewport().rect()
        with Canvas(self.viewport(), unit) as canvas:
            whole = QRectF(0, 0, (area.width() - px(6)) / unit, area.height() / unit)
            if not self.games.ids:
                canvas.text(whole, tr("No games found."), 22, theme.palette.ink_soft)
                return
            last = self.rowAt(area.bottom())
            for row in range(self.rowAt(0), last + 1 if last >= 0 else len(self.games.ids)):
                rect = QRectF(0, self.rowViewportPosition(row) / unit, whole.width(), ROW_HEIGHT)
                self._draw_row_background(canvas, rect, row == self.currentIndex().row())
                _draw_entry(canvas, rect.adjusted(14, 7, -14, -7), self.games.entry(row))

    def _draw_row_background(self, canvas: Canvas, rect: QRectF, chosen: bool) -> None:
        palette = theme.palette
        if chosen:
            inner = rect.adjusted(2, 2, -2, -2)
            canvas.box(inner, 10, palette.active, palette.ink, 3 if self.hasFocus() else 1)
        else:
            y = rect.bottom() - 1
            canvas.line(palette.line, 1, (rect.left() + 12, y), (rect.right() - 12, y))


def _title(entry: Entry) -> str:
    return entry.rules.title if entry.rules else tr("A damaged game")


def _status(entry: Entry) -> str:
    """The small print beside a game's title: its class, its progress and its house rules."""
    if entry.rules is None:
        return ""
    parts = [entry.class_name or tr("In class")] if entry.lesson else []
    if entry.round:
        parts.append(tr("Unfinished: round {round} of {of}", round=entry.round, of=entry.rounds))
    elif entry.rounds < entry.rules.rounds:
        parts.append(tr("Ended after round {round}", round=entry.rounds))
    return " · ".join(parts + ui_of(entry.rules).words.active_rules(entry.rules))


def _spoken_result(line: Line) -> str:
    text = f"{line.name} {number(line.total)}"
    return tr("{player} (won)", player=text) if line.won else text


def _draw_entry(canvas: Canvas, rect: QRectF, entry: Entry) -> None:
    palette, title, date = theme.palette, _title(entry), date_and_time(entry.played)
    top = QRectF(rect.left(), rect.top(), rect.width(), 28)
    canvas.text(top, title, 20, palette.ink if entry.rules else palette.negative, True, LEFT)
    canvas.text(top, date, 15, palette.ink_soft, align=RIGHT)
    between = top.adjusted(text_width(title, 20, True) + 14, 2, -text_width(date, 15) - 14, 0)
    canvas.text(between, _status(entry), 15, palette.ink_soft, bool(entry.round), LEFT, least=12)
    _draw_players(canvas, rect.adjusted(0, 31, 0, 0), entry.players)


def _draw_players(canvas: Canvas, rect: QRectF, players: Sequence[Line]) -> None:
    """Draws as many players as fit in a line, and then how many more there are."""
    palette, x, y = theme.palette, rect.left(), rect.center().y()
    for shown, line in enumerate(players):
        total = number(line.total)
        name_width = min(text_width(line.name, 18, line.won) + 1, 190)
        width = 32 + name_width + 8 + text_width(total, 18, True) + (26 if line.won else 0)
        if x + width > rect.right() - (56 if shown + 1 < len(players) else 0):
            rest = QRectF(x, rect.top(), 56, rect.height())
            canvas.text(rest, f"+{len(players) - shown}", 18, palette.ink_soft, True, LEFT)
            return
        draw_badge(canvas, square(x + 13, y, 26), line.look)
        box = QRectF(x + 32, rect.top(), name_width, rect.height())
        canvas.text(box, line.name, 18, palette.ink, line.won, LEFT, least=16)
        colour = palette.negative if line.total < 0 else palette.ink
        canvas.text(
            QRectF(box.right() + 8, box.top(), 99, box.height()), total, 18, colour, True, LEFT
        )
        if line.won:
            _draw_cup(canvas, x + width - 9, y)
        x += width + 24


def _draw_cup(canvas: Canvas, x: float, y: float) -> None:
    outline = (
        (-7, -9),
        (7, -9),
        (6, -2),
        (2, 2),
        (2, 6),
        (6, 9),
        (-6, 9),
        (-2, 6),
        (-2, 2),
        (-6, -2),
    )
    points = [(x + dx, y + dy) for dx, dy in outline]
    for side in (-1, 1):
        handle = (x + 7 * side, y - 7), (x + 14 * side, y - 6), (x + 5 * side, y)
        canvas.curve(theme.palette.ink, 1.3, *handle)
    canvas.polygon(theme.palette.accent, *points)
    canvas.line(theme.palette.ink, 1.3, *points, points[0])
