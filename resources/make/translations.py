"""Update the Qt Linguist files from the source, and compile them.

python resources/make/translations.py           after changing any text
python resources/make/translations.py --check   fail if anything is untranslated or stale
"""

import ast
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "resources" / "translations"
CONTEXT = "Omkast"


class Phrase(NamedTuple):
    text: str
    sense: str = ""
    plural: bool = False


def phrases() -> list[Phrase]:
    """Every text in the source. Not lupdate: it would file one text under many classes."""
    found: set[Phrase] = set()
    for path in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            found.update(_phrases_in(node))
    return sorted(found)


def _phrases_in(node: ast.AST) -> Iterator[Phrase]:
    if isinstance(node, ast.ClassDef) and "Cause" in map(ast.unparse, node.bases):
        for line in node.body:
            if isinstance(line, ast.Assign):
                yield Phrase(ast.literal_eval(line.value))
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        texts = [str(arg.value) for arg in node.args if isinstance(arg, ast.Constant)]
        if node.func.id == "tr" and texts:
            yield Phrase(texts[0], "".join(texts[1:]))
        elif node.func.id == "trn":
            yield Phrase(texts[1], plural=True)


def translations(path: Path) -> dict[Phrase, list[str]]:
    """The finished translations in a .ts file, each as its plural forms."""
    done = {}
    for message in xml.parse(path).iterfind(f"context[name='{CONTEXT}']/message"):
        plural = message.get("numerus") == "yes"
        phrase = Phrase(message.findtext("source", ""), message.findtext("comment", ""), plural)
        forms = message.findall("translation/numerusform" if plural else "translation")
        unfinished = message.find("translation[@type='unfinished']") is not None
        if forms and all(form.text for form in forms) and not unfinished:
            done[phrase] = [form.text or "" for form in forms]
    return done


def updated(path: Path, wanted: list[Phrase], known: dict[Phrase, list[str]]) -> str:
    """The .ts file with just the wanted phrases. The contexts of Qt's own words are kept."""
    tree = xml.parse(path).getroot()
    for old in tree.findall(f"context[name='{CONTEXT}']"):
        tree.remove(old)
    context = xml.SubElement(tree, "context")
    xml.SubElement(context, "name").text = CONTEXT
    for phrase in wanted:
        message = xml.SubElement(context, "message", {"numerus": "yes"} if phrase.plural else {})
        xml.SubElement(message, "source").text = phrase.text
        if phrase.sense:
            xml.SubElement(message, "comment").text = phrase.sense
        translation = xml.SubElement(message, "translation")
        if phrase not in known:
            translation.set("type", "unfinished")
        elif phrase.plural:
            for form in known[phrase]:
                xml.SubElement(translation, "numerusform").text = form
        else:
            translation.text = known[phrase][0]
    xml.indent(tree)
    body = xml.tostring(tree, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'


def compiled(path: Path) -> bytes:
    lrelease = shutil.which("pyside6-lrelease", path=Path(sys.executable).parent)
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "out.qm")
        subprocess.run([lrelease or "pyside6-lrelease", "-silent", path, "-qm", target], check=True)
        return target.read_bytes()


def faults(path: Path, wanted: list[Phrase]) -> Iterator[str]:
    known = translations(path)
    for phrase in wanted:
        if phrase not in known:
            yield f"untranslated: {phrase.text}"
        elif any(_fields(form, phrase) != _fields(phrase.text, phrase) for form in known[phrase]):
            yield f"other fields than in the source: {phrase.text}"
    for phrase in known.keys() - wanted:
        yield f"no longer used: {phrase.text}"
    if path.with_suffix(".qm").read_bytes() != compiled(path):
        yield "the .qm file is stale"


def _fields(text: str, phrase: Phrase) -> set[str]:
    """A plural form may spell its number out."""
    fields = {field for _, field, _, _ in Formatter().parse(text) if field}
    return fields - {"n"} if phrase.plural else fields


def main() -> int:
    wanted = phrases()
    found = []
    for path in sorted(FOLDER.glob("*.ts")):
        if "--check" not in sys.argv:
            path.write_text(updated(path, wanted, translations(path)), "utf-8", newline="\n")
            path.with_suffix(".qm").write_bytes(compiled(path))
        found += [f"{path.name}: {fault}" for fault in faults(path, wanted)]
    print("\n".join(found) or f"{len(wanted)} phrases, all translated")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
