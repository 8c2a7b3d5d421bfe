"""The languages that Omkast speaks. English is the source; the others have a .po file."""

import locale
import os
import sys
from collections.abc import Iterable

LANGUAGES = {"sv": "Svenska", "nb": "Norsk", "en": "English"}
_SPOKEN_AS = {"no": "nb", "nn": "nb"}


def best_language(wanted: Iterable[str]) -> str:
    """The first of the system's locales (`nn-NO`, `sv_FI`) that Omkast can serve."""
    for name in wanted:
        code = name.replace("_", "-").split("-")[0].lower()
        code = _SPOKEN_AS.get(code, code)
        if code in LANGUAGES:
            return code
    return "en"


def system_locales() -> list[str]:
    """The user's languages, found without Qt. (Python's `locale` knows only installed ones.)"""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    setting = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return [*os.environ.get("LANGUAGE", "").split(":"), setting.partition(".")[0]]
