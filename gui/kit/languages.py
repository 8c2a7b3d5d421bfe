"""The languages that Omkast speaks. English is the source; the others have a .ts file."""

from collections.abc import Iterable

LANGUAGES = {"sv": "Svenska", "nb": "Norsk", "en": "English"}
_SPOKEN_AS = {"no": "nb", "nn": "nb"}


def best_language(wanted: Iterable[str]) -> str:
    """The first of the system's locales (`nn-NO`, `sv_FI`) that Omkast can serve."""
    for locale in wanted:
        code = locale.replace("_", "-").split("-")[0].lower()
        code = _SPOKEN_AS.get(code, code)
        if code in LANGUAGES:
            return code
    return "en"
