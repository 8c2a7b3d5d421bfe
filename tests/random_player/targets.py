"""What a hand can reach just now. It is found in the window, so a new page needs no change here."""

from collections import Counter
from functools import cache

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from gui.table.board import Board

FIELDS = QLineEdit, QPlainTextEdit
CONTROLS = QAbstractButton, QAbstractItemView, QAbstractSlider, Board, *FIELDS


def top_layer(window):
    """The menu, blanked screen, question, page or table that lies over all else."""
    if popup := QApplication.activePopupWidget():
        return popup
    if window.projector.shared and window.projector.blank:
        return window.projector.blank
    return window.stack.dialogs[0] if window.stack.dialogs else window.stack.screen_in_view


def targets(window):
    """Each visible control, and each widget that is painted by hand, by a name of its own."""
    found = {"window": window}
    _add(found, top_layer(window), "")
    if wall := window.projector.window:
        found["wall"] = wall
        _add(found, wall, "wall: ")
    return found


def menu_items():
    """The open menu's enabled items, by their captions."""
    menu = QApplication.activePopupWidget()
    actions = menu.actions() if menu else []
    return {each.text(): each for each in actions if each.isEnabled() and not each.isSeparator()}


def _add(found, layer, prefix):
    namesakes = Counter()
    for widget in layer.findChildren(QWidget):
        if _takes_the_mouse(type(widget)) and widget.isVisible() and widget.width() > 0:
            name = prefix + _name(widget)
            namesakes[name] += 1
            found[name if namesakes[name] == 1 else f"{name} ({namesakes[name]})"] = widget


@cache
def _takes_the_mouse(kind):
    return issubclass(kind, CONTROLS) or "mousePressEvent" in vars(kind)


def _name(widget):
    if isinstance(widget, Board):  # Its accessible name changes with every turn.
        return "board"
    return widget.objectName() or widget.accessibleName() or type(widget).__name__
