"""Colours, type and scale. Sizes everywhere are in units of a window 768 high."""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication

DESIGN_WIDTH, DESIGN_HEIGHT = 1024, 768
LARGE_TYPE = 37
"""Digits and capitals of this size are at least 3.3% of a screen 768 units high."""
MEDALS = {1: "#ffd35c", 2: "#dfe4ea", 3: "#eeb68a"}
_FAMILIES = ["Noto Sans", "Segoe UI"]


@dataclass(frozen=True)
class Palette:
    """Text colours reach a contrast of 7:1 on the ground that they are named for."""

    table: str
    table_edge: str
    on_table: str
    on_table_soft: str
    highlight: str
    plus: str
    minus: str
    accent: str
    on_accent: str
    paper: str
    band: str
    active: str
    line: str
    ink: str
    ink_soft: str
    negative: str
    positive: str
    wood: str
    cloth: str
    """The dice tray. With one colour for both, it is drawn as an outline."""


_FELT = Palette(
    table="#12523e", table_edge="#0b362a", on_table="#ffffff", on_table_soft="#d9f0e5",
    highlight="#ffe08a", plus="#d2ecff", minus="#ffdcc2", accent="#ffd35c", on_accent="#1b1d22",
    paper="#fff9ea", band="#f0e6cc", active="#ffe9a8", line="#d9cfb6",
    ink="#1b1d22", ink_soft="#4d483c", negative="#8f1410", positive="#0c5228",
    wood="#93602f", cloth="#1f8059",
)  # fmt: skip
PALETTES = {
    "felt": _FELT,
    "light": replace(
        _FELT, table="#f1f8fe", table_edge="#f1f8fe", on_table="#14213a", on_table_soft="#39465e",
        highlight="#0a4aa6", plus="#08488f", minus="#8a1f00",
        paper="#ffffff", band="#e6f0fa", active="#fff0b3", line="#bfd3e6",
        ink="#14213a", ink_soft="#39465e", wood="#a86d33", cloth="#2583cc",
    ),
    "dark": replace(
        _FELT, table="#14302a", table_edge="#080f0e", paper="#1f2426", band="#2b3234",
        active="#453b16", line="#454d50", ink="#f6f3ea", ink_soft="#d6d3c9",
        negative="#ffc4bb", positive="#a5e8b8", wood="#5e3d22", cloth="#17563f",
    ),
    "contrast": Palette(
        table="#000000", table_edge="#000000", on_table="#ffffff", on_table_soft="#ffffff",
        highlight="#ffff00", plus="#7fe6ff", minus="#ffc07a", accent="#ffff00", on_accent="#000000",
        paper="#000000", band="#242424", active="#3a3a00", line="#ffffff",
        ink="#ffffff", ink_soft="#ffffff", negative="#ffb8b8", positive="#8dff9f",
        wood="#000000", cloth="#000000",
    ),
}  # fmt: skip


@dataclass
class Theme:
    """How things are drawn just now. The window sets it, then has every page rebuilt."""

    palette: Palette = _FELT
    unit: float = 1.0
    text: float = 1.0
    """Text is this many times its usual size."""


theme = Theme()


def px(units: float) -> int:
    """Design units as pixels."""
    return round(units * theme.unit)


def text_px(units: float) -> int:
    """Design units as pixels, for text and whatever must grow with Large text."""
    return round(units * theme.unit * theme.text)


def grown_px(units: float) -> int:
    """As `text_px`, but growing by half at most: the score sheet shares the window."""
    return round(units * theme.unit * min(theme.text, 1.5))


@lru_cache(maxsize=256)
def font(pixels: int, bold: bool = False) -> QFont:
    face = QFont(QGuiApplication.font())
    face.setFamily(next(filter(QFontDatabase.hasFamily, _FAMILIES), face.family()))
    face.setPixelSize(max(1, pixels))
    face.setBold(bold)
    # Unhinted text scales evenly, so what fits at one size fits at all.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


def faded(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(1.0, max(0.0, opacity)))
    return result


def mixed(one: str | QColor, other: str | QColor, share: float) -> QColor:
    parts = ((each.redF(), each.greenF(), each.blueF()) for each in (QColor(one), QColor(other)))
    return QColor.fromRgbF(*(a + (b - a) * share for a, b in zip(*parts, strict=True)))
