"""What can be wrong with a screen or a paper. Each check yields a sentence for each flaw."""

from collections import Counter, defaultdict
from itertools import combinations
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from gui.kit.controls import Choice
from gui.kit.dialog import Dialog
from gui.table.board import Board

CONTROLS = QAbstractButton, QAbstractItemView, QLabel, QLineEdit, QPlainTextEdit, QSlider
ROUNDING = 1
"""Sizes are rounded to whole pixels, so they may differ by this much."""
SPECK = 2
"""A die that is out of sight keeps a button this wide, for screen readers."""
WORDS_IN_A_SENTENCE = 3
IN_A_LIST = " (in a list)"
"""Tells a total in the protocol from the same number on the board."""
SMALLEST_TYPE = 7
"""Smaller type is not there to be read: it is in the thumbnail of a paper."""


class Inspection:
    """Gathers the flaws of one scene. A shot in usual text must come before its twin in large."""

    def __init__(self):
        self._looks_with = defaultdict(list)
        self._sizes = {}

    def inspect(self, shot):
        look = shot.look
        sizes = self._sizes[look] = Sizes.of(shot)
        found = [*cut_texts(shot), *dropped_prompts(shot), *overlaps(shot)]
        if not sizes.texts:
            found.append("There is no text at all")
        usual = self._sizes.get(look._replace(large_text=False))
        if look.large_text and usual:
            found += losses_under_large_text(usual, sizes)
        for flaw in set(found):
            self._looks_with[flaw].append(str(look))

    def flaws(self):
        return [f"{flaw} ({', '.join(looks)})" for flaw, looks in sorted(self._looks_with.items())]


def cut_texts(shot):
    for text in shot.painted:
        if "…" in text.shown and "…" not in text.wanted:
            yield f"“{text.wanted}” is cut to “{text.shown}”"
        elif _runs_off_its_side(text):
            yield f"“{text.wanted}” runs off the edge"
    for widget in _controls(shot):
        if isinstance(widget, QLabel) and not _label_fits(widget):
            yield f"“{widget.text()}” does not fit its label"
        elif _sticks_out(widget):
            yield f"{_name(widget)} sticks out of what holds it"


def dropped_prompts(shot):
    """A table must show what its view tells the player to do."""
    painted = " ".join(text.wanted for text in shot.painted)
    for board in shot.widget.findChildren(Board) if shot.widget else []:
        if board.isVisible() and board.view_layout.view.prompt not in painted:
            yield f"“{board.view_layout.view.prompt}” is not shown"


def overlaps(shot):
    """Among the controls that scroll together, or do not scroll at all."""
    seen = [each for each in _controls(shot) if each.width() > SPECK]
    places = [(each, _scroller(each), _place(each)) for each in seen]
    for (one, scroller, place), (other, its_scroller, its_place) in combinations(places, 2):
        if scroller is not its_scroller or one.isAncestorOf(other):
            continue
        shared = place.intersected(its_place)
        if min(shared.width(), shared.height()) > ROUNDING:
            yield f"{_name(one)} overlaps {_name(other)}"


class Sizes(NamedTuple):
    """In pixels: of each text's type, and of each button's height. A table's dice are buttons."""

    texts: dict[str, float]
    buttons: dict[str, float]
    sentences: set[str]

    @classmethod
    def of(cls, shot):
        controls = _controls(shot)
        labels = [each for each in controls if isinstance(each, QLabel)]
        written = [(each.text(), each.font().pixelSize()) for each in labels]
        painted = [
            (each.wanted + IN_A_LIST * _is_in_a_list(each.device), each.pixels)
            for each in shot.painted
        ]
        texts = dict(sorted(written + painted))  # Of two sizes, the larger stays.
        namesakes, buttons = Counter(), {}
        for button in (each for each in controls if isinstance(each, QAbstractButton)):
            namesakes[_name(button)] += 1
            primes = "′" * (namesakes[_name(button)] - 1)
            buttons[_name(button) + primes] = button.height()
        sentences = {text for text in texts if _is_sentence(text) and texts[text] >= SMALLEST_TYPE}
        # In large text a list shows fewer lines, and arrows may replace a long row of options.
        sentences = {text for text in sentences if not text.endswith(IN_A_LIST)}
        sentences -= {each.accessibleName() for each in controls if _is_option(each)}
        return cls(texts, buttons, sentences)


def losses_under_large_text(usual, large):
    """Compares the Sizes of two shots that differ only in the size of their text."""
    all_text = " ".join(large.texts)
    for sentence in sorted(usual.sentences):
        if sentence not in all_text:
            yield f"“{sentence}” is dropped"
    for before, after in ((usual.texts, large.texts), (usual.buttons, large.buttons)):
        shrunk = [
            f"{name} {size:.0f} → {after[name]:.0f}"
            for name, size in before.items()
            if after.get(name, size) < size - ROUNDING
        ]
        if shrunk:
            more = f", and {len(shrunk) - 3} more" if len(shrunk) > 3 else ""
            yield f"Smaller, in pixels: {', '.join(shrunk[:3])}{more}"


def _controls(shot):
    if shot.widget is None:
        return []
    questions = [each for each in shot.widget.findChildren(Dialog) if each.isVisible()]
    top = questions[0] if questions else shot.widget
    return [
        each
        for each in top.findChildren(QWidget)
        if isinstance(each, CONTROLS) and each.isVisible() and not _is_in_a_list(each)
    ]


def _name(widget):
    caption = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
    return f"“{widget.objectName() or caption or type(widget).__name__}”"


def _is_sentence(text):
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    return len(words) >= WORDS_IN_A_SENTENCE


def _is_option(widget):
    return isinstance(widget.parentWidget(), Choice)


def _scroller(widget):
    """The nearest scroll area or list that holds `widget`, or None."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QAbstractScrollArea):
        holder = holder.parentWidget()
    return holder


def _is_in_a_list(device):
    return isinstance(device, QWidget) and isinstance(_scroller(device), QAbstractItemView)


def _place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _runs_off_its_side(text):
    if _is_in_a_list(text.device):
        return False
    return text.box.left() < -ROUNDING or text.box.right() > text.device.width() + ROUNDING


def _label_fits(label):
    metrics = label.fontMetrics()
    pieces = label.text().split() if label.wordWrap() else label.text().splitlines()
    width = max(map(metrics.horizontalAdvance, pieces), default=0)
    height = label.heightForWidth(label.width()) if label.wordWrap() else metrics.height()
    return width <= label.width() + ROUNDING and height <= label.height() + ROUNDING


def _sticks_out(widget):
    """Of any widget that holds it. Above and below a scroll area there is room without end."""
    place, holder, scroller = _place(widget), widget.parentWidget(), _scroller(widget)
    while holder:
        room = _place(holder).adjusted(-ROUNDING, -ROUNDING, ROUNDING, ROUNDING)
        if scroller and holder is scroller.viewport():
            return place.left() < room.left() or place.right() > room.right()
        if not (place.isEmpty() or room.contains(place)):
            return True
        holder = None if holder.isWindow() else holder.parentWidget()
    return False
