"""The players of a game that is being set up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import shuffle

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.players import MOST_PLAYERS, Player, Skill, checked_name
from gui.kit.badges import draw_badge
from gui.kit.canvas import Canvas
from gui.kit.cast import LOOKS
from gui.kit.controls import Button, Control, IconButton
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.theme import px, text_px
from gui.kit.widgets import Part, name_field, row
from gui.words.players import skill_names


def look_of(player: Player, seat: int) -> int:
    return seat if player.look is None else player.look


class LookButton(Control):
    def __init__(self, caption: str, player_look: int, on_click: Callable[[], object]) -> None:
        super().__init__(caption, on_click)
        self._look = player_look

    def sizeHint(self) -> QSize:
        return QSize(px(48), px(48))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        draw_badge(canvas, rect, self._look)


class LineUp:
    """A name left empty stands for its placeholder, so that nobody has to type before playing."""

    def __init__(self, players: tuple[Player, ...], changed: Callable[[str], None]) -> None:
        """`changed` is given the object name of the control that should have the focus, or ""."""
        self._players = [replace(each, look=look_of(each, n)) for n, each in enumerate(players)]
        self._changed = changed
        for index, player in enumerate(self._players):
            if player.name == self._placeholder(index):
                self._players[index] = replace(player, name="")

    def __len__(self) -> int:
        return len(self._players)

    def players(self) -> tuple[Player, ...]:
        """Raises Refusal for a name that will not do."""
        return tuple(
            replace(player, name=checked_name(player.name.strip() or self._placeholder(index)))
            for index, player in enumerate(self._players)
        )

    def parts(self) -> list[Part]:
        buttons = [
            Button(tr("Add a player"), self._add, size=17, icon="plus"),
            Button(tr("Add a computer"), partial(self._add, Skill.NORMAL), size=17, icon="plus"),
        ]
        for button in buttons:
            button.setEnabled(len(self) < MOST_PLAYERS)
        if len(self) > 1:
            buttons.append(Button(tr("Shuffle"), self._shuffle, "quiet", 17))
        return [Flow(*map(self._seat, range(len(self))), gap=6), Flow(*buttons, gap=2)]

    def _placeholder(self, index: int) -> str:
        if self._players[index].computer:
            return tr("Computer")
        return tr("Player {number}", number=index + 1)

    def _seat(self, index: int) -> QWidget:
        player, who = self._players[index], tr("Player {number}", number=index + 1)
        field = name_field(player.name, who, partial(self._name, index), self._placeholder(index))
        field.setObjectName(f"name{index + 1}")
        field.setFixedWidth(text_px(168))
        field.setCursorPosition(0)
        field.returnPressed.connect(partial(self._next_field, field, index))
        symbol = tr("{name}: another colour and symbol", name=who)
        parts: list[QWidget] = [
            LookButton(symbol, look_of(player, index), partial(self._restyle, index)),
            field,
        ]
        if player.computer:
            skill = Button(
                skill_names()[player.computer], partial(self._next_skill, index), size=17
            )
            skill.setObjectName(f"skill{index + 1}")
            skill.setAccessibleDescription(tr("How well the computer plays"))
            parts.append(skill)
        if len(self) > 1:
            parts.append(
                IconButton("close", tr("Remove {name}", name=who), partial(self._remove, index))
            )
        seat = QWidget()
        seat.setLayout(row(*parts, gap=2))
        return seat

    def _name(self, index: int, name: str) -> None:
        self._players[index] = replace(self._players[index], name=name)

    def _next_field(self, field: QLineEdit, index: int) -> None:
        following = field.window().findChild(
            QWidget, f"name{index + 2}" if index + 1 < len(self) else "play"
        )
        if following:
            following.setFocus()

    def _free_look(self, after: int = -1) -> int:
        taken = {player.look for player in self._players}
        free = ((after + step) % LOOKS for step in range(1, LOOKS + 1))
        return next((look for look in free if look not in taken), len(self))

    def _add(self, skill: Skill | None = None) -> None:
        self._players.append(Player("", look=self._free_look(), computer=skill))
        self._changed("" if skill else f"name{len(self)}")

    def _remove(self, index: int) -> None:
        del self._players[index]
        self._changed("")

    def _restyle(self, index: int) -> None:
        player = self._players[index]
        self._players[index] = replace(player, look=self._free_look(look_of(player, index)))
        self._changed("")

    def _next_skill(self, index: int) -> None:
        skills, player = list(Skill), self._players[index]
        following = skills[(skills.index(player.computer or Skill.EASY) + 1) % len(skills)]
        self._players[index] = replace(player, computer=following)
        self._changed("")

    def _shuffle(self) -> None:
        shuffle(self._players)
        self._changed("")
