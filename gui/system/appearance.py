"""Chooses the colours, sizes and amount of movement, from the settings and the system."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessibilityHints, QGuiApplication, QStyleHints

from gui.kit.theme import DESIGN_HEIGHT, DESIGN_WIDTH, PALETTES, Palette, theme

_LARGE_POINTS = 16
"""A system font this large means that its user has asked for large text."""
_UNIT_STEPS = 20
"""Pages are rebuilt when the unit changes, so it moves in steps, not with every pixel."""


class Pace(NamedTuple):
    """The settings that the table plays by. All but `instant` are explained in `Settings`."""

    instant: bool = False
    """--no-animation: no movement, scene or pause, and no press is ignored for coming early."""
    reduced_motion: bool = False
    calm: bool = False
    no_fibbing: bool = False
    ask_below_zero: bool = False


@cache
def _system_hints() -> tuple[QStyleHints, QAccessibilityHints]:
    """The system's preferences. Both are kept: PySide drops the second along with the first."""
    hints = QGuiApplication.styleHints()
    return hints, hints.accessibility()


def follow_system(changed: Callable[[], None]) -> None:
    """Call `changed` when the system's colour scheme, contrast or motion preference changes."""
    style, accessibility = _system_hints()
    style.colorSchemeChanged.connect(changed)
    accessibility.contrastPreferenceChanged.connect(changed)
    accessibility.motionPreferenceChanged.connect(changed)


def palette_for(name: str) -> Palette:
    """The palette of this name; for any other name, the one that suits the system."""
    style, accessibility = _system_hints()
    if name in PALETTES:
        return PALETTES[name]
    if accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast:
        return PALETTES["contrast"]
    return PALETTES["dark" if style.colorScheme() == Qt.ColorScheme.Dark else "felt"]


def system_reduces_motion() -> bool:
    """Whether the system asks for less movement. On Windows that is often only for speed."""
    return _system_hints()[1].motionPreference() == Qt.MotionPreference.ReducedMotion


def unit_for(window: QSize) -> float:
    """The number of pixels in a design unit, for a window of this size."""
    unit = min(window.height() / DESIGN_HEIGHT, window.width() / DESIGN_WIDTH)
    return max(0.5, int(unit * _UNIT_STEPS + 0.01) / _UNIT_STEPS)


def set_theme(name: str, large_text: bool, window: QSize) -> None:
    theme.palette = palette_for(name)
    theme.unit = unit_for(window)
    wanted = large_text or QGuiApplication.font().pointSizeF() >= _LARGE_POINTS
    theme.text = 2.0 if wanted else 1.0
