"""A saved game, stepped through throw by throw."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSlider, QWidget

from engine.moves import Answer
from engine.record import Record
from engine.sheet import Scoresheet
from gui.games.registry import ui_of
from gui.history.events import event
from gui.history.game_list import when
from gui.history.timeline import Timeline
from gui.kit.canvas import Canvas
from gui.kit.controls import Button
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import faded, px, theme
from gui.kit.widgets import column, label, row
from gui.protocol.card import ProtocolCard
from gui.table.board import Board
from gui.table.turns import Moment


class ReplayPage(Page):
    widest = 1400

    def __init__(self, nav: Navigator, record: Record) -> None:
        super().__init__(nav)
        self._record, self._timeline = record, Timeline(record)
        self._position = 0
        # It shows what each pupil answered, right or wrong.
        self.private = bool(record.lesson) and any(isinstance(m, Answer) for m in record.moves)
        for key, step in (("PgUp", self._previous_turn), ("PgDown", self._next_turn)):
            shortcut = QShortcut(key, self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(step)

    def title(self) -> str:
        return tr("Step through")

    def build(self, body: QBoxLayout) -> None:
        self.board = Board(interactive=False)
        self.board.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.caption = label("", 24, bold=True, tone="highlight")
        self.protocol = ProtocolCard()
        self.protocol.setStyleSheet("QAbstractItemView { border: none; padding: 0; }")
        self._counter = label("", 17, tone="soft", wrap=False)
        self._slider = _Scrubber(self._timeline.end)
        self._slider.valueChanged.connect(self._go_to)
        rules = self._record.rules
        facts = rules.title, when(self._record.date or ""), ui_of(rules).words.rules_line(rules)
        about = label(" · ".join(filter(None, facts)), 15, tone="soft")
        left = column(self.board, self.caption, row(self._slider, self._counter), about, gap=4)
        body.addLayout(row(left, self.protocol, gap=24), 1)

    def footer(self) -> list[QWidget]:
        return [
            Button(tr("Previous turn"), self._previous_turn, size=15),
            Button(tr("Step back"), lambda: self._go_to(self._position - 1), size=17, icon="back"),
            Button(tr("Step forward"), self._step, "primary", 17, "next"),
            Button(tr("Next turn"), self._next_turn, size=15),
        ]

    def rebuild(self) -> None:
        super().rebuild()
        self._go_to(self._position)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The board brings its own light."""
        with Canvas(self) as canvas:
            canvas.fillRect(self.rect(), theme.palette.table_edge)

    def first_focus(self) -> QWidget:
        return self._slider

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._step()
        else:
            super().keyPressEvent(event)

    def _step(self) -> None:
        self._go_to(self._position + 1)

    def _next_turn(self) -> None:
        self._go_to(self._timeline.next_turn(self._position))

    def _previous_turn(self) -> None:
        self._go_to(self._timeline.previous_turn(self._position))

    def _go_to(self, position: int) -> None:
        end, game = self._timeline.end, ui_of(self._record.rules).table
        self._position = max(0, min(position, end))
        self._slider.setValue(self._position)
        frame = self._timeline.frame(self._position)
        # Real dice lie on the table as the program's do, with nothing to type in.
        state = replace(frame.shown, real_dice=False)
        view = game.compose(Moment(state, game.draft_for(state), seed=0, staged=False))
        self.board.show_view(view.untouchable(), game.drawing)
        self.caption.setText(event(frame))
        self._slider.setAccessibleDescription(f"{view.headline}. {event(frame)}")
        self._counter.setText(f"{self._position:\u2007>{len(str(end))}} / {end}")
        self.protocol.show_sheet(Scoresheet.of(self._record, frame.after), game.words)
        widest = round(self.window().width() * 0.44)
        with_scroll_bar = self.protocol.wanted_width() + px(12)
        self.protocol.setFixedWidth(min(max(with_scroll_bar, px(300)), widest))


class _Scrubber(QSlider):
    def __init__(self, end: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(0, end)
        self.setAccessibleName(tr("Move"))
        self.setFixedHeight(px(36))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        margin = self.height() / 2
        share = (event.position().x() - margin) / max(1, self.width() - 2 * margin)
        self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, y = theme.palette, self.height() / 2
        x = y + (self.width() - 2 * y) * self.value() / max(1, self.maximum())
        with Canvas(self) as canvas:
            canvas.line(faded(palette.on_table, 0.35), px(6), (y, y), (self.width() - y, y))
            canvas.line(palette.highlight, px(6), (y, y), (x, y))
            canvas.disc(x, y, px(10), palette.accent, palette.on_accent, 1)
            if self.hasFocus():
                canvas.disc(x, y, px(15), None, palette.on_table, px(2.5))
