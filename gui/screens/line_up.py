"""The players of a game that is being set up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import shuffle

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.players import MOST_PLAYERS, Player, Skill, checked_name, look_of
from gui.kit.badges import draw_badge
from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, LOOKS
from gui.kit.controls import Button, Control, IconButton
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator
from gui.kit.theme import px, text_px
from gui.kit.widgets import Part, name_field, row
from gui.screens.cast_page import CastPage
from gui.words.players import default_name, has_default_name, skill_names


class LookButton(Control):
    """A player's badge, which opens the picker of animals or trolls."""

    def __init__(self, caption: str, player_look: int, on_click: Callable[[], object]) -> None:
        super().__init__(caption, on_click)
        self._look = player_look

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(60))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        draw_badge(canvas, rect, self._look)


class LineUp:
    """The controls for adding, naming, removing and shuffling the players.

    A name left empty stands for its placeholder, so that nobody has to type before playing.
    """

    def __init__(
        self, nav: Navigator, players: tuple[Player, ...], changed: Callable[[str], None]
    ) -> None:
        """`changed` is given the object name of the control that should have the focus, or ""."""
        self._nav = nav
        self._players = [
            each if each.computer or each.look is not None else replace(each, look=seat)
            for seat, each in enumerate(players)
        ]
        self._changed = changed
        for index, player in enumerate(self._players):
            if has_default_name(player, index):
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
            Button(tr("Add a computer"), partial(self._pick_troll, None), size=17, icon="plus"),
        ]
        for button in buttons:
            button.setEnabled(len(self) < MOST_PLAYERS)
        if len(self) > 1:
            buttons.append(Button(tr("Shuffle"), self._shuffle, "quiet", 17))
        return [Flow(*map(self._player_controls, range(len(self))), gap=6), Flow(*buttons, gap=2)]

    def _placeholder(self, index: int) -> str:
        return default_name(self._players[index], index)

    def _player_controls(self, index: int) -> QWidget:
        player, who = self._players[index], tr("Player {number}", number=index + 1)
        field = name_field(player.name, who, partial(self._name, index), self._placeholder(index))
        field.setObjectName(f"name{index + 1}")
        field.setFixedWidth(px(36) + text_px(132))
        field.setCursorPosition(0)
        field.returnPressed.connect(partial(self._next_field, field, index))
        pick = partial(self._pick_troll if player.computer else self._pick_animal, index)
        caption = (
            tr("{name}: pick a troll", name=who)
            if player.computer
            else tr("{name}: pick an animal", name=who)
        )
        parts: list[QWidget] = [LookButton(caption, look_of(self._players, index), pick), field]
        if player.computer:
            skill = Button(skill_names()[player.computer], pick, size=17)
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

    def _taken_looks(self, but: int | None = None) -> dict[int, str]:
        """The looks that are taken, and by whom."""
        return {
            look_of(self._players, index) % LOOKS: player.name or self._placeholder(index)
            for index, player in enumerate(self._players)
            if index != but and not player.computer
        }

    def _add(self) -> None:
        taken = self._taken_looks()
        look = next((look for look in range(LOOKS) if look not in taken), len(self))
        self._players.append(Player("", look=look))
        self._changed(f"name{len(self)}")

    def _remove(self, index: int) -> None:
        del self._players[index]
        self._changed("")

    def _pick_animal(self, index: int) -> None:
        """Opens the picker. Someone else's animal is offered as their twin, who wears a hat."""
        taken = self._taken_looks(but=index)
        current = look_of(self._players, index) % LOOKS
        owners = {}
        for animal in range(len(ANIMALS)):
            alike = range(animal, LOOKS, len(ANIMALS))
            first_free = next((look for look in alike if look not in taken), animal)
            owners[current if current in alike else first_free] = taken.get(animal, "")

        def title() -> str:
            name = self._players[index].name.strip() or self._placeholder(index)
            return tr("Who do you want to be, {name}?", name=name)

        def picked(look: int) -> None:
            self._players[index] = replace(self._players[index], look=look)
            self._changed("")

        self._nav.open(CastPage(self._nav, title, owners, current, picked))

    def _pick_troll(self, index: int | None) -> None:
        """Opens the picker of trolls: for the computer at `index`, or else for a new one."""
        seat = len(self) if index is None else index
        looks = {
            skill: look_of([*self._players[:seat], Player("", computer=skill)], seat)
            for skill in Skill
        }
        skills = {look: skill for skill, look in looks.items()}
        current = looks[Skill.NORMAL] if index is None else look_of(self._players, index)

        def title() -> str:
            return tr("Which troll do you want to play against?")

        def picked(look: int) -> None:
            if index is None:
                self._players.append(Player("", computer=skills[look]))
            else:
                self._players[index] = replace(self._players[index], computer=skills[look])
            self._changed("")

        self._nav.open(CastPage(self._nav, title, dict.fromkeys(skills, ""), current, picked))

    def _shuffle(self) -> None:
        shuffle(self._players)
        self._changed("")
