"""A saved game, stepped through throw by throw."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QSlider, QWidget

from engine.moves import Answer
from engine.record import Record
from gui.history.game_list import when
from gui.history.replay_table import ReplayTable, tell
from gui.history.timeline import Timeline
from gui.kit.canvas import Canvas
from gui.kit.controls import Button
from gui.kit.i18n import tr
from gui.kit.page import Page, Shell
from gui.kit.theme import faded, px, theme
from gui.kit.widgets import column, label, row
from gui.protocol.card import ProtocolCard
from gui.words.house_rules import rules_line


class ReplayPage(Page):
    widest = 1400

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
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
        self.table = ReplayTable(tell(self._timeline.frame(self._position)))
        self.protocol = ProtocolCard()
        self.protocol.setStyleSheet("QAbstractItemView { border: none; padding: 0; }")
        self._counter = label("", 17, tone="soft", wrap=False)
        self._slider = _Scrubber(self._timeline.end)
        self._slider.valueChanged.connect(self._go_to)
        rules = self._record.rules
        facts = rules.title, when(self._record.date or ""), rules_line(rules)
        about = label(" · ".join(filter(None, facts)), 15, tone="soft")
        left = column(self.table, row(self._slider, self._counter), about, gap=4)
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
        end, lesson = self._timeline.end, self._record.lesson
        self._position = max(0, min(position, end))
        self._slider.setValue(self._position)
        frame = self._timeline.frame(self._position)
        self.table.show_move(tell(frame))
        self._slider.setAccessibleDescription(str(self.table.telling))
        self._counter.setText(f"{self._position:\u2007>{len(str(end))}} / {end}")
        self.protocol.show_state(frame.after, hidden=bool(lesson and lesson.hide_ranking))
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
