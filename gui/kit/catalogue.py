"""The compiled translations, read without Qt so that commands which draw nothing can speak too."""

from collections.abc import Iterator
from functools import cache

import resources

Catalogue = dict[tuple[str, str], list[str]]
"""(English text, sense) → its translation, or its singular and plural."""

_MAGIC_BYTES = 16
_MESSAGES = 0x69
_END, _TRANSLATION, _SOURCE, _CONTEXT, _SENSE = 1, 3, 6, 7, 8
_NULL = 0xFFFFFFFF


def translate(language: str, text: str, sense: str, n: int) -> str | None:
    """As QTranslator would, for a language whose plurals are "one" and "all the others"."""
    forms = _catalogue(language).get((text, sense))
    return forms[0 if n == 1 else -1] if forms else None


@cache
def _catalogue(language: str) -> Catalogue:
    """Omkast's own phrases in `language`; none for English."""
    path = resources.FOLDER / "translations" / f"{language}.qm"
    if not path.exists():
        return {}
    sections = dict(_tagged(path.read_bytes()[_MAGIC_BYTES:]))
    found: Catalogue = {}
    fields: dict[int, str] = {}
    forms: list[str] = []
    for tag, value in _tagged(sections[_MESSAGES]):
        if tag == _TRANSLATION:
            forms.append(value.decode("utf-16-be"))
        elif tag != _END:
            fields[tag] = value.decode()
        else:
            if fields[_CONTEXT] == "Omkast":
                found[fields[_SOURCE], fields.get(_SENSE, "")] = forms
            fields, forms = {}, []
    return found


def _tagged(data: bytes) -> Iterator[tuple[int, bytes]]:
    """A .qm file is a tag, a length and a value, over and over, on two levels."""
    at = 0
    while at < len(data):
        tag, start = data[at], at + 5
        if tag == _END:
            start = at = at + 1
        else:
            length = int.from_bytes(data[at + 1 : start])
            at = start + (0 if length == _NULL else length)
        yield tag, data[start:at]
