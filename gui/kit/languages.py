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
    """What QLocale would say, found without Qt. `locale` knows only installed locales."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [*os.environ.get("LANGUAGE", "").split(":"), setting.partition(".")[0]]
