"""A saved game, stepped through throw by throw."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSlider, QWidget

from engine.sheet import Scoresheet
from gui.history.move_captions import move_caption
from gui.history.playback import Playback
from gui.history.timeline import Timeline
from gui.kit.canvas import Canvas
from gui.kit.controls import Button
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import faded, px, theme
from gui.kit.widgets import column, label, row
from gui.protocol.card import ProtocolCard
from gui.system.settings import Preferences
from gui.table.board import Board
from gui.words.dates import date_and_time


class ReplayPage(Page):
    widest = 1400

    def __init__(self, nav: Navigator, timeline: Timeline, preferences: Preferences) -> None:
        super().__init__(nav)
        self._record, self._timeline = timeline.record, timeline
        self.playback = Playback(self, timeline, preferences)
        self.playback.changed.connect(self._refresh)
        self.public = not self._record.lesson  # It shows what each pupil answered.
        for key, step in (
            ("PgUp", self._previous_turn),
            ("PgDown", self._next_turn),
            ("Right", self.playback.step),
        ):
            shortcut = QShortcut(key, self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(step)

    def title(self) -> str:
        return tr("Step through")

    def build(self, body: QBoxLayout) -> None:
        self.board = Board(self.playback.motion, interactive=False)
        self.board.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.caption = label("", 24, bold=True, tone="highlight")
        self.protocol = ProtocolCard()
        self.protocol.setStyleSheet("QAbstractItemView { border: none; padding: 0; }")
        self._counter = label("", 17, tone="soft", wrap=False)
        self._slider = _Scrubber(self._timeline.end)
        self._slider.valueChanged.connect(self._scrub)
        rules = self._record.rules
        words = self.playback.game.words
        facts = rules.title, date_and_time(self._record.date or ""), words.rules_line(rules)
        about = label(" · ".join(filter(None, facts)), 15, tone="soft")
        position = row(self._slider, self._counter)
        if theme.text == 1:
            left = column(self.board, self.caption, position, about, gap=4)
            body.addLayout(row(left, self.protocol, gap=24), 1)
        else:
            # Large words would squeeze the board, so the protocol goes below and the page scrolls.
            self.board.setMinimumHeight(px(500))
            self.protocol.setMinimumHeight(px(500))
            body.addLayout(column(self.caption, self.board, position, self.protocol, about, gap=4))

    def footer(self) -> list[QWidget]:
        playback = self.playback
        size = 15 if theme.text == 1 else 12
        self._play = Button(tr("Play it back"), self._toggle, "primary", size + 2)
        self._play.setObjectName("play")
        self._play.setFixedWidth(self._play.sizeHint().width() + px(20))
        return [
            Button(tr("Previous turn"), self._previous_turn, size=size),
            Button(tr("Step back"), playback.step_back, size=size, icon="back"),
            self._play,
            Button(tr("Step forward"), playback.step, size=size, icon="next"),
            Button(tr("Next turn"), self._next_turn, size=size),
        ]

    def rebuild(self) -> None:
        super().rebuild()
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints a plain background, since the board draws its own felt."""
        with Canvas(self) as canvas:
            canvas.fillRect(self.rect(), theme.palette.table_edge)

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.play(False)

    def first_focus(self) -> QWidget:
        return self._slider

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._toggle()

    def _toggle(self) -> None:
        self.playback.play(not self.playback.playing)

    def _scrub(self, position: int) -> None:
        if position != self.playback.position:
            self.playback.go_to(position)

    def _next_turn(self) -> None:
        self.playback.go_to(self._timeline.next_turn(self.playback.position))

    def _previous_turn(self) -> None:
        self.playback.go_to(self._timeline.previous_turn(self.playback.position))

    def _refresh(self) -> None:
        playback, end = self.playback, self._timeline.end
        frame, view, game = playback.frame, playback.view, playback.game
        caption = " " if playback.motion.clip else move_caption(frame)
        self.board.show_view(view, game.drawing_for(view))
        self.caption.setText(caption)
        self._play.set_caption(tr("Pause") if playback.playing else tr("Play it back"))
        self._slider.setValue(playback.position)
        self._slider.setAccessibleDescription(f"{view.headline}. {caption}")
        self._counter.setText(f"{playback.position:\u2007>{len(str(end))}} / {end}")
        sheet = Scoresheet.of(self._record, frame.after)
        self.protocol.show_sheet(sheet, game.words, marked=Scoresheet(view.state).in_play)
        widest = round(self.window().width() * (0.44 if theme.text == 1 else 0.85))
        with_scroll_bar = self.protocol.wanted_width() + px(12)
        self.protocol.setFixedWidth(min(max(with_scroll_bar, px(300)), widest))


class _Scrubber(QSlider):
    """The slider that goes to any move. A click jumps straight there."""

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
