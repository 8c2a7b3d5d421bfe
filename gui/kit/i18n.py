"""Translated text. Every sentence that people see in the window or on paper goes through here.

resources/make/translations.py collects the literal arguments of `tr` and `trn`, and the
sentences of every engine `Cause`, into gettext's .po files.
"""

import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations

import resources
from engine.errors import Refusal, Refusals
from gui.kit.languages import LANGUAGES, best_language, system_locales

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT_WORD = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
"""Hebrew, Arabic and the scripts between and after them in Unicode."""
_WITHIN_A_NAME = "[ \u00a0\u200c\u200d'’-]"
_RIGHT_TO_LEFT_NAME = re.compile(f"{_RIGHT_TO_LEFT_WORD}(?:{_WITHIN_A_NAME}{_RIGHT_TO_LEFT_WORD})*")

_language = "en"


def language() -> str:
    return _language


def set_language(code: str | None, qt_too: bool = True) -> None:
    """Use `code`, or the system's language if it is None. Qt follows, if it is loaded."""
    global _language
    if qt_too and "PySide6.QtCore" in sys.modules:
        from gui.kit import qt_language

        _language = code or best_language(qt_language.system_locales())
        qt_language.set_language(_language)
    else:
        _language = code or best_language(system_locales())


@cache
def _translations(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    with (resources.FOLDER / "translations" / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def tr(text: str, sense: str = "", /, **fields: object) -> str:
    """`text` in the current language, with its `{fields}` filled.

    `sense` tells apart two meanings of the same English words.
    """
    known = _translations(_language)
    phrase = known.pgettext(sense, text) if sense else known.gettext(text)
    return isolate_names(phrase.format(**fields))


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """The form that suits `n`, which is also the field `{n}`."""
    phrase = _translations(_language).ngettext(one, many, abs(n))
    return isolate_names(phrase.format(n=number(n), **fields))


def in_every_language(text: str, /, **fields: object) -> set[str]:
    """What `tr` gives for `text` in each language, to recognise a phrase that was saved."""
    return {_translations(code).gettext(text).format(**fields) for code in LANGUAGES}


def isolate_names(text: str) -> str:
    """Put invisible marks round each right-to-left name. Other text comes back unchanged.

    Without them, an Arabic name turns its sentence round, or takes in the number beside it.
    """
    bare = without_isolates(text)
    return _RIGHT_TO_LEFT_NAME.sub(lambda name: f"{_ISOLATE}{name[0]}{_END_ISOLATE}", bare)


def without_isolates(text: str) -> str:
    """Remove the marks of `isolate_names`, from text that is to be spoken or go into a file."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def number(value: int) -> str:
    """`value` with a real minus sign, for the screen and paper but not for files."""
    return str(value).replace("-", "−")


def in_groups(value: int) -> str:
    """`value` with its thousands parted, as the current language writes it."""
    from PySide6.QtCore import QLocale

    return QLocale().toString(value)


def decimal(value: float) -> str:
    """`value` with one decimal, as the current language writes it."""
    from PySide6.QtCore import QLocale

    text = QLocale().toString(round(value, 1) + 0.0, "f", 1)
    return text.replace("-", "−")


def percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def listing(items: list[str]) -> str:
    """Join the items as a sentence would: A, B and C."""
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=", ".join(items[:-1]), last=items[-1])


def genitive(name: str) -> str:
    """The name as an owner: Björns tur, but Lars tur in Swedish and Lars' tur in Norwegian."""
    if name[-1:].lower() in "sxz":
        return tr("{name}’s", "after s, x or z", name=name)
    if name[-1:].isalpha():
        return tr("{name}’s", name=name)
    return tr("{name}’s", "after a digit or sign", name=name)


def explain(refusal: Refusal) -> str:
    """The engine's reason as a sentence."""
    text = _clause(refusal).replace("\n ", "\n").rstrip()
    return text[0].upper() + text[1:].removesuffix(".") + "."


def _clause(refusal: Refusal) -> str:
    details = {key: _detail(value) for key, value in refusal.details.items()}
    return tr(refusal.cause.value, **details)


def _detail(value: object) -> object:
    if isinstance(value, Refusals):
        return "\n".join(["", *(f"• {_clause(each)}" for each in value), ""])
    return _clause(value) if isinstance(value, Refusal) else value
