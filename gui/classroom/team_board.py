"""The teams side by side. A pupil is moved by dragging, by two clicks, or with the arrow keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QWidget

from engine.classroom.plan import LessonPlan
from gui.classroom.words import team_names
from gui.kit.canvas import Canvas, text_width
from gui.kit.cast import Mood, draw_figure
from gui.kit.controls import Button, Control
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.scrolling import OWN_DRAG
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Card, Picture, column, label, row


class TeamBoard(QWidget):
    """A card for each team, with the members who are here today."""

    def __init__(self, plan: LessonPlan, changed: Callable[[], object]) -> None:
        super().__init__()
        self._plan, self._changed = plan, changed
        self._cards: list[Card] = []
        self._move_buttons: list[Button] = []
        self._picked: _Member | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(8))
        count = len(plan.teams.members)
        across = 2 if theme.text > 1 or count in (2, 4) else 3
        starter = next(iter(plan.playing), None)
        for team, members in enumerate(plan.teams_today):
            self._cards.append(self._card(team, members, team == starter))
            grid.addWidget(self._cards[-1], *divmod(team, across))
            grid.setColumnStretch(team % across, 1)

    def _card(self, team: int, members: list[str], starts: bool) -> Card:
        name = team_names()[team]
        target = Button(tr("Move here"), partial(self._move_picked, team), "primary", 12)
        target.setAccessibleDescription(name)
        target.hide()
        self._move_buttons.append(target)
        top = row(label(name, 19, bold=True, wrap=False), gap=8)
        if starts:
            top.addWidget(
                label(tr("start", "a team has the first turn"), 15, tone="soft", wrap=False)
            )
        top.addStretch()
        top.addWidget(target)
        top.addStrut(target.sizeHint().height())
        chips = (_Member(self, pupil, self._plan.pupils[pupil], team) for pupil in members)
        mood = Mood.WAVES if starts else Mood.WAITS
        animal = Picture(lambda canvas, rect: draw_figure(canvas, rect, team, mood), "", 80, 72)
        return Card(row(animal, column(top, Flow(*chips, gap=0), None, gap=0), gap=2), padding=6)

    def pick(self, member: "_Member") -> None:
        """Mark a clicked pupil, and offer "Move here" on the other teams' cards."""
        if self._picked and self._picked is not member:
            self._picked.setChecked(False)
        self._picked = member if member.isChecked() else None
        for team, target in enumerate(self._move_buttons):
            target.setVisible(self._picked is not None and team != member.team)

    def _move_picked(self, team: int) -> None:
        if self._picked:
            self._picked.setFocus()
            self.move_pupil(self._picked.pupil, team)

    def move_pupil(self, pupil: str, team: int) -> None:
        self._plan.move_pupil(pupil, team % len(self._cards))
        self._changed()

    def team_at(self, point: QPoint) -> int | None:
        under = (team for team, card in enumerate(self._cards) if card.geometry().contains(point))
        return next(under, None)


class _Member(Control):
    """A pupil's name, which can be picked or dragged."""

    def __init__(self, board: TeamBoard, pupil: str, name: str, team: int) -> None:
        super().__init__(name, lambda: board.pick(self))
        self._board, self.pupil, self.team = board, pupil, team
        self._pressed = QPoint()
        self._dragged_copy: QLabel | None = None
        self.setObjectName(f"member {pupil}")
        self.setAccessibleDescription(team_names()[team])
        self.setCheckable(True)
        self.setProperty(OWN_DRAG, True)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.caption, text_px(16))) + px(24), text_px(22) + px(14))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.setOpacity(0.35 if self._dragged_copy else 1)
        canvas.box(rect, px(12), theme.palette.band)
        ink = self.draw_plate(canvas, rect, self.isChecked(), framed=False)
        canvas.text(rect.adjusted(px(4), 0, -px(4), 0), self.caption, text_px(16), ink)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
        if event.key() in steps:
            self._board.move_pupil(self.pupil, self.team + steps[event.key()])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        far = (point - self._pressed).manhattanLength() > QApplication.startDragDistance()
        if not self._dragged_copy and far and self.isDown():
            self._dragged_copy = QLabel(self._board)
            self._dragged_copy.setPixmap(self.grab())
            self._dragged_copy.show()
            self.setDown(False)
        if self._dragged_copy:
            self._dragged_copy.move(self.mapTo(self._board, point - self._pressed))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._dragged_copy:
            self._dragged_copy.deleteLater()
            self._dragged_copy = None
            self.update()
            team = self._board.team_at(self.mapTo(self._board, event.position().toPoint()))
            if team is not None and team != self.team:
                self._board.move_pupil(self.pupil, team)
