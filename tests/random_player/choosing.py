"""Picks the next step by chance, from what the window shows.

It favours what it has tried least, so that it finds its way to the deepest pages, and at the
table what leads on, so that games reach their end.
"""

from collections import Counter

from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from gui.table.hotspots import Hotspot
from tests.random_player.hand import Step
from tests.random_player.targets import FIELDS, menu_items, targets, top_layer

PLAYING_KEYS = ["Space", "Space", "Return", "Return", "PgDown", "PgDown", *"123456"]
OTHER_KEYS = ["Tab", "Tab", "Shift+Tab", "Esc", "Backspace", "Del", "PgUp", "Home", "End"]
OTHER_KEYS += ["Left", "Right", "Up", "Down", "-", "+", *"7890"]
TEXTS = ["Åsa", "Bo Ek", "3B", "7", "-2", " ", "?", "<b>&amp; {x} %s", "=1+1", "محمد", "W" * 40]
LISTS = ["Emma Berg\nEmma Bakke\nNoah Lie\nZoë Ek", "Berg, Emma\t3B\nLie, Noah\t3B", "1\n2\n3"]
WINDOW_SIZES = [(640, 480), (640, 480), (800, 600), (1000, 480), (640, 760)]


class Chooser:
    def __init__(self, chance):
        self._chance = chance
        self._tried = Counter()
        self._occasional = set()
        """The keys of the commands that are not always possible."""

    def next_step(self, sitting):
        self._sitting, self._window = sitting, sitting.window
        if sitting.computer.file_dialog:
            return self._answer_file_dialog(sitting.computer.file_dialog)
        if (items := menu_items()) and self._chance.random() < 0.9:
            return Step("menu_item", (self._least_tried("menu", list(items)),))
        self._targets = targets(self._window)
        layer = top_layer(self._window)
        at_table = layer is self._window.table
        is_moving = at_table and layer.director.busy
        weights = {
            self._play: 60 if at_table else 0,
            self._click_button: 4 if at_table else 55,
            self._point: 14,
            self._stroke: 5,
            self._key: 10,
            self._shortcut: 7 if at_table else 3,
            self._go_back: 8 if self._window.stack.pages else 0,
            self._open_menu: 2 if at_table else 3,
            self._type: 25 if isinstance(QApplication.focusWidget(), FIELDS) else 1,
            self._type_code: 40 if layer is self._window.stack.cover else 0,
            self._wait: 30 if is_moving else 2,
            self._disturb: 1,
        }
        return self._chance.choices(list(weights), list(weights.values()))[0]()

    def _least_tried(self, where, names):
        weights = [1 / (1 + self._tried[where, name]) ** 2 for name in names]
        (name,) = self._chance.choices(names, weights)
        self._tried[where, name] += 1
        return name

    def _enabled(self, kind):
        return [
            name
            for name, widget in self._targets.items()
            if isinstance(widget, kind) and widget.isEnabled()
        ]

    def _somewhere(self):
        """A target, and a place on it. Buttons are many, so they are passed over half the time."""
        names = list(self._targets)
        if self._chance.random() < 0.5:
            names = [n for n in names if not isinstance(self._targets[n], QAbstractButton)]
        x, y = (self._chance.randrange(2, 99) / 100 for _ in range(2))
        return self._chance.choice(names), x, y

    def _play(self):
        question = self._window.session.state.question
        hotspots = self._enabled(Hotspot)
        if question and self._chance.random() < 0.3:
            return Step("type", (f"{question.answer}\r",))
        if not hotspots or self._chance.random() < 0.4:
            return Step("key", (self._chance.choice(PLAYING_KEYS),))
        weights = [4 if "action" in name else 1 for name in hotspots]
        return Step("click", tuple(self._chance.choices(hotspots, weights)))

    def _click_button(self):
        if buttons := self._enabled((QAbstractButton, *FIELDS)):
            where = type(top_layer(self._window)).__name__
            return Step("click", (self._least_tried(where, buttons),))
        return self._key()

    def _point(self):
        kinds = ["hover", "hover", "hover", "click", "click", "tap", "double_click", "right_click"]
        if self._chance.random() < 0.15:
            return Step("scroll", (*self._somewhere(), self._chance.choice([-5, -1, 1, 5])))
        return Step(self._chance.choice(kinds), self._somewhere())

    def _stroke(self):
        way = self._chance.randint(-200, 200), self._chance.randint(-200, 200)
        if self._chance.random() < 0.2:
            return Step("drag", (*self._somewhere(), *way, self._chance.choice(PLAYING_KEYS)))
        return Step(self._chance.choice(["drag", "flick"]), (*self._somewhere(), *way))

    def _key(self):
        return Step("key", (self._chance.choice(OTHER_KEYS + PLAYING_KEYS),))

    def _shortcut(self):
        """Most often one that is only sometimes possible, while there is the chance."""
        keys = []
        for action in self._window.actions():
            own_keys = [key.toString() for key in action.shortcuts()]
            if action.isEnabled():
                keys += own_keys
            else:
                self._occasional.update(own_keys)
        weights = [4 if key in self._occasional else 1 for key in keys]
        return Step("key", tuple(self._chance.choices(keys, weights)))

    def _go_back(self):
        return Step("key", ("Esc",))

    def _open_menu(self):
        return Step("key", ("F10",))

    def _type(self):
        if self._chance.random() < 0.3:
            return Step("paste", (self._chance.choice(LISTS),))
        return Step("type", (self._chance.choice(TEXTS),))

    def _type_code(self):
        """The teacher knows the cover's code. Enter passes a cover that has none."""
        return Step("type", (self._window.preferences.cover_code or "1234\r",))

    def _wait(self):
        return Step("wait", (self._chance.choice([300, 1000, 3000]),))

    def _disturb(self):
        document = (self._chance.choice(self._documents()),)
        steps = [
            Step("resize", self._chance.choice(WINDOW_SIZES)),
            Step("toggle_cable"),
            Step("toggle_cable"),
            Step("restart"),
            Step("drop_file", document),
            Step("start_again_with", document),
        ]
        return self._chance.choice(steps)

    def _documents(self):
        return sorted(each.name for each in self._sitting.documents.iterdir())

    def _answer_file_dialog(self, dialog):
        filters = " ".join(dialog.nameFilters())
        if self._chance.random() < 0.15:
            return self._wait()  # Any other step cancels the dialog.
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            name = "saved.zip" if "*.zip" in filters else "saved"
            return Step("choose_file", (self._chance.choice([name, name, f"no folder/{name}"]),))
        names = self._documents()
        weights = [8 if f"*.{name.rpartition('.')[2]}" in filters else 1 for name in names]
        return Step("choose_file", tuple(self._chance.choices(names, weights)))
