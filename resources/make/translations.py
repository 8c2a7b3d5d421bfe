"""Update the .po files from the source, compile them, and list what is left to do.

python resources/make/translations.py           after changing any text, and after a merge
python resources/make/translations.py --check   fail if anything is untranslated or stale
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

import PySide6
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "resources" / "translations"
KEYWORDS: dict[str, Any] = {"tr": {1: (1,), 2: (1, (2, "c"))}, "trn": (1, 2)}
"""As xgettext would write it: tr:1,1t tr:1,2c,2t trn:1,2."""


class UndatedCatalog(Catalog):
    """Babel's header has dates and its own version, which would differ between branches."""

    def _get_mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("Content-Type", "text/plain; charset=utf-8\n"),
        ]


def calls(file: Any, *_: object, **__: object) -> Iterator[tuple[Any, ...]]:
    """For Babel, whose own scanner misses calls in f-strings and takes fields for senses."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in KEYWORDS:
                texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
                yield node.lineno, name, texts, []
            case ast.ClassDef(bases=[ast.Name(id="Cause")]):
                for line in node.body:
                    if isinstance(line, ast.Assign):
                        yield line.lineno, "tr", [ast.literal_eval(line.value)], []


def phrases() -> Catalog:
    """Every text in the source."""
    template = Catalog()
    for path in sorted([*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")]):
        for line, text, _, sense in extract_from_file(calls, path, KEYWORDS):
            # gettext files a plural under its singular, so one would hide the other.
            if (other := template.get(text, sense)) and other.id != text:
                sys.exit(f"{path}:{line}: {text!r} needs other words than {other.id!r}")
            template.add(text, context=sense)
    return template


def updated(po: Path, template: Catalog) -> Catalog:
    """The translations in `po`, of just the phrases in `template`."""
    catalog = UndatedCatalog(po.stem, header_comment=f"# Omkast: {po.stem}", fuzzy=False)
    for message in messages(read_po(BytesIO(po.read_bytes()), po.stem, abort_invalid=True)):
        catalog[message.id] = message
    catalog.update(template, no_fuzzy_matching=True)
    return catalog


def messages(catalog: Catalog) -> list[Message]:
    """All but the header."""
    return [message for message in catalog if message.id]


def save(catalog: Catalog, po: Path) -> None:
    """Sorted and bare, so that branches which add different phrases merge."""
    for message in catalog:
        message.flags &= {"fuzzy"}
    with po.open("wb") as file:
        write_po(file, catalog, width=0, sort_output=True, ignore_obsolete=True)


def faults(catalog: Catalog) -> Iterator[str]:
    for message in messages(catalog):
        source, forms = _forms(message.id)[-1], _forms(message.string or "")
        # A plural form may spell its number out.
        optional = {"n"} if message.pluralizable else set()
        if message.fuzzy or not all(forms):
            yield f"untranslated: {source}"
        elif any((_fields(form) ^ _fields(source)) - optional for form in forms):
            yield f"other fields than in the source: {source}"
    for message in catalog.obsolete.values():
        yield f"no longer used: {_forms(message.id)[-1]}"


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def compiled(catalog: Catalog) -> bytes:
    write_mo(mo := BytesIO(), catalog)
    return mo.getvalue()


def compiled_for_qt(ts: Path) -> bytes:
    """Qt's own words, for a language that Qt does not ship."""
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    with tempfile.TemporaryDirectory() as folder:
        qm = Path(folder, "out.qm")
        subprocess.run([lrelease, "-silent", ts, "-qm", qm], check=True)
        return qm.read_bytes()


def main(check: bool) -> int:
    template = phrases()
    found = []
    fresh = {ts.with_suffix(".qm"): compiled_for_qt(ts) for ts in FOLDER.glob("*.ts")}
    for po in sorted(FOLDER.glob("*.po")):
        if not check:
            save(updated(po, template), po)
        catalog = updated(po, template)
        found += [f"{po.name}: {fault}" for fault in faults(catalog)]
        fresh[po.with_suffix(".mo")] = compiled(catalog)
    for path, content in fresh.items():
        if not check:
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            found.append(f"{path.name}: stale")
    print("\n".join(found) or f"{len(template)} phrases, all translated")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
