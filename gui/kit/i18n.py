"""Translated text. Every sentence that people see in the window or on paper goes through here.

resources/make/translations.py collects the literal arguments of `tr` and `trn`, and the
sentences of every engine `Cause`, into the Qt Linguist files.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

import resources
from engine.errors import Refusal
from gui.kit.catalogue import translate
from gui.kit.languages import best_language

if TYPE_CHECKING:
    from PySide6.QtCore import QTranslator

_language = "en"
_translate: Callable[[str, str, int], str | None] = partial(translate, _language)


def language() -> str:
    return _language


def speak(code: str) -> None:
    """Speak `code` without Qt, which commands that draw nothing must not import."""
    global _language, _translate
    _language, _translate = code, partial(translate, code)


@cache
def _translators() -> tuple["QTranslator", "QTranslator"]:
    from PySide6.QtCore import QTranslator

    return QTranslator(), QTranslator()


def set_language(code: str | None) -> None:
    """Speak `code`, or the system's language if it is None."""
    from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale

    global _language, _translate
    qts, ours = _translators()
    _translate = partial(ours.translate, "Omkast")
    _language = code or best_language(QLocale.system().uiLanguages())
    QLocale.setDefault(QLocale("en_GB" if _language == "en" else _language))
    qts.load(f"qtbase_{_language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    ours.load(str(resources.FOLDER / "translations" / f"{_language}.qm"))
    if QCoreApplication.instance():
        # Qt's own dialogs and menus look their words up through the application.
        for translator in (qts, ours):
            QCoreApplication.removeTranslator(translator)
            QCoreApplication.installTranslator(translator)


def tr(text: str, sense: str = "", /, **fields: object) -> str:
    """`text` in the current language, with its `{fields}` filled. `sense` parts two meanings."""
    return (_translate(text, sense, -1) or text).format(**fields)


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """The form that suits `n`, which is also the field `{n}`."""
    text = _translate(many, "", abs(n)) or (one if abs(n) == 1 else many)
    return text.format(n=number(n), **fields)


def number(value: int) -> str:
    """With a real minus sign. For the screen and paper; never for records or spreadsheets."""
    return str(value).replace("-", "−")


def decimal(value: float, places: int = 1) -> str:
    from PySide6.QtCore import QLocale

    text = QLocale().toString(round(value, places) + 0.0, "f", places)
    return text.replace("-", "−")


def percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def listing(items: list[str]) -> str:
    """A, B and C."""
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=", ".join(items[:-1]), last=items[-1])


def genitive(name: str) -> str:
    """Björns tur; but Lars tur in Swedish, and Lars' tur in Norwegian."""
    if name[-1:].lower() in "sxz":
        return tr("{name}’s", "after s, x or z", name=name)
    if name[-1:].isalpha():
        return tr("{name}’s", name=name)
    return tr("{name}’s", "after a digit or sign", name=name)


def explain(refusal: Refusal) -> str:
    """The engine's reason as a sentence."""
    text = _clause(refusal)
    return text[0].upper() + text[1:] + "."


def _clause(refusal: Refusal) -> str:
    details = {
        key: _clause(value) if isinstance(value, Refusal) else value
        for key, value in refusal.details.items()
    }
    return tr(refusal.cause.value, **details)
