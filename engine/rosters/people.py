"""From the name cells of a table's rows to names: how many in each, and which way round."""

import re

from engine.rosters.cells import is_plain_name, name_in, unmarked
from engine.rosters.columns import Layout
from engine.rosters.grid import Row
from engine.rosters.headings import NAMES, PRIVATE, Kind, Table, heading
from engine.rosters.names import Form, Name
from engine.rosters.results import Ask, Doubt, Option, asked
from engine.rosters.words import is_familiar, is_family, is_given, leaning, says, share

_WHOLE = (Kind.FULL, Kind.GIVEN_FIRST, Kind.FAMILY_FIRST)
_BETWEEN = re.compile(r",? (?:och|og|and|ja) |[,;] ?")


def whole_column(layout: Layout) -> int | None:
    return next((layout[kind] for kind in _WHOLE if kind in layout), None)


def names_of(table: Table, layout: Layout, rows: list[Row], ask: Ask) -> list[list[Name]]:
    """For each row, its pupils."""
    column = whole_column(layout)
    cells = ["" if column is None else row[column] for row in rows]
    wholes = (
        _several(cells, ask)
        if [*layout.values()] == [column]
        else [[name_in(cell)] for cell in cells]
    )
    texts = [text for each in wholes for text in each if text]
    form, commas = _form(texts, layout, ask), _is_comma_form(texts, layout)
    return [
        [
            name
            for text in each
            if (name := _joined(table, layout, row, _whole(text, form, commas))).given
        ]
        for row, each in zip(rows, wholes, strict=True)
    ]


def _listed(cell: str) -> list[str]:
    """The names in "Grupp 1: Åsa, Bo och Emma", or the one that the cell begins with."""
    label, colon, rest = unmarked(cell).partition(":")
    parts = [
        part.rstrip(".")
        for part in _BETWEEN.split(re.sub(r"\(.*?\)", "", rest if colon else cell).strip())
    ]
    names = [name for part in parts if (name := name_in(part))]
    if colon and heading(label) in NAMES and not says(label, "title"):
        return names if names[2:] else [name_in(rest.strip())]
    if colon:
        group = says(label, "group", "title") or not name_in(label)
        several = names[1:] and all(name[0].isupper() for name in names)
        listed = several or (names and " " not in label and is_given(names[0].split()[0]))
        if group or (listed and not is_familiar(label)):
            return [name for name in names if not name.islower() or rest.islower()]
    elif all(is_plain_name(part) and part.strip()[0].isupper() for part in parts):
        joined = says(cell, "and") and names[1:] and "," not in cell
        if joined or (names[2:] and share(lambda n: is_given(n.split()[0]), names) > 0.5):
            return names
    return [name_in(cell)]


def _several(cells: list[str], ask: Ask) -> list[list[str]]:
    lists = [_listed(cell) for cell in cells]
    texts = [text for each in lists for text in each if text]
    some_commas = share(lambda text: "," in text, texts) < 0.5

    def pieces(text: str) -> list[str]:
        """The pupils that it holds, if it may well hold more than one."""
        words = text.split()
        if "," in text:
            parts = text.split(", ")
            alike = (" " in parts[0]) == (" " in parts[1]) and is_given(parts[1].split()[0])
            return parts if some_commas and alike and is_given(words[0].strip(",")) else []
        if texts[1:]:
            return (
                words if words[2:] and is_given(words[-1]) and share(is_given, words) > 0.7 else []
            )
        one = (is_family(words[-1]) and not words[3:]) or not all(w[0].isalpha() for w in words)
        return words if not one and (words[2:] or (words[1:] and all(map(is_given, words)))) else []

    if not texts and len(cells) == 1 and all(map(is_plain_name, words := cells[0].split())):
        # Too long for one name.
        lists, texts = [[cells[0]]], [cells[0]] if share(is_familiar, words) > 0.3 else []
    if not any(map(pieces, texts)):
        return lists if texts else [[] for _ in cells]
    words = texts[0].split()
    options = [Option.ONE] * (not words[8:]) + [Option.EACH]
    if not texts[1:] and words[3:]:
        if share(is_given, words) > 0.5 and not any(map(is_family, words)):
            options = [Option.EACH]
        elif len(words) % 2 == 0:
            options.append(Option.PAIRS)
    option = asked(ask, Doubt.SEVERAL, *options)
    if option is Option.PAIRS:
        pairs = [" ".join(words[at : at + 2]) for at in range(0, len(words), 2)]
        return [pairs if any(each) else [] for each in lists]
    if option is Option.ONE:
        return lists
    return [[part for text in each if text for part in pieces(text) or [text]] for each in lists]


def _form(texts: list[str], layout: Layout, ask: Ask) -> Form:
    if Kind.FAMILY_FIRST in layout:
        return Form.FAMILY_FIRST
    full = [text for text in texts if " " in text and "," not in text]
    full = [text for text in full if text[-2:].isalpha()]  # Not "Emma B." or "Elev 1".
    if len(layout) > 1 or len(full) <= 0.6 * len(texts):
        return Form.MOSTLY_GIVEN
    lean = 1 if Kind.GIVEN_FIRST in layout else leaning(full)
    if not lean:
        lean = (
            1
            if asked(ask, Doubt.ORDER, Option.GIVEN_FIRST, Option.FAMILY_FIRST)
            is Option.GIVEN_FIRST
            else -1
        )
    return Form.GIVEN_FIRST if lean > 0 else Form.FAMILY_FIRST


def _is_comma_form(texts: list[str], layout: Layout) -> bool:
    """Whether the column is written "Berg, Emma", and not "Emma Berg, Vegetarian"."""
    if Kind.FAMILY_FIRST in layout:
        return True
    before = [text.partition(",")[0] for text in texts if "," in text]
    whole = (
        share(lambda text: " " in text, before) > 0.5 and leaning(t for t in texts if "," in t) >= 0
    )
    return len(before) * 2 > len(texts) and not whole and share(is_given, before) < 0.5


def _whole(text: str, form: Form, commas: bool) -> Name:
    before, _, after = text.partition(", ")
    if not after or commas:
        return Name.parse(text, form)
    if is_given(before.split()[0]):
        apart = " " not in before and is_family(after)
        return Name(before, after) if apart else Name.parse(before, form)
    # Among "Emma Berg", a comma turns a name round only if what follows it is needed or known.
    known = is_given(after.split()[0]) and not is_family(after.split()[-1])
    needed = " " not in before and (form is not Form.MOSTLY_GIVEN or is_family(before))
    return Name(after, before) if known or needed else Name.parse(before, form)


def _joined(table: Table, layout: Layout, row: Row, whole: Name) -> Name:
    given, called, middle, family = (
        name_in(row[layout[kind]]) if kind in layout else "" for kind in NAMES[:4]
    )
    given, full = called or given, str(whole)
    if full and not (given and family):
        # Beside only "Etternavn", "Navn" is the given name, and the other way round.
        if family and family not in full:
            return Name(full, family)
        if given and given not in full and not (called and whole.family):
            return Name(given, full)
        return Name(given, whole.family) if given and whole.family else whole
    # A row that is a cell short has its password where the family name should be.
    slid = family and layout[Kind.FAMILY] + 1 == len(row.cells) in table.columns(*PRIVATE)
    if slid and " " in given and is_family(given.split()[-1]) and not is_familiar(family):
        family = ""
    if not given or not (family or middle):
        # The whole name is sometimes typed into one of the two columns.
        return _whole(given or family, Form.MOSTLY_GIVEN, commas=False)
    given, family = given.replace(",", ""), family.partition(",")[0]
    if middle and is_family(middle.split()[-1]):
        return Name(given, f"{middle} {family}".strip())
    return Name(f"{given} {middle}".strip(), family)
