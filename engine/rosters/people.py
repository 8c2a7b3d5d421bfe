"""From the name cells of a table's rows to names: how many in each, and which way round."""

import re

from engine.rosters.cells import MOST_WORDS, is_plain_name, labelled, name_in
from engine.rosters.columns import Layout
from engine.rosters.grid import Row
from engine.rosters.headings import NAMES, PRIVATE, Kind, Table
from engine.rosters.names import Form, Name
from engine.rosters.results import Ask, Doubt, Option, asked
from engine.rosters.words import is_familiar, is_family, is_given, leaning, pattern, share


def names_of(table: Table, layout: Layout, rows: list[Row], ask: Ask) -> dict[Row, list[Name]]:
    whole = next((layout[kind] for kind in NAMES[4:] if kind in layout), None)
    cells = ["" if whole is None else row[whole] for row in rows]
    alone = [*layout.values()] == [whole]
    lists = _several(cells, ask) if alone else [[name_in(cell)] for cell in cells]
    texts = [text for each in lists for text in each if text]
    form, commas = _form(texts, layout, ask), _is_comma_form(texts, layout)
    names = (
        [_joined(table, layout, row, _whole(text, form, commas)) for text in each]
        for row, each in zip(rows, lists, strict=True)
    )
    return {
        row: [name for name in each if name.given] for row, each in zip(rows, names, strict=True)
    }


def _listed(cell: str) -> list[str]:
    """The names in "Grupp 1: Åsa, Bo och Emma", or the one that the cell begins with."""
    text = labelled(cell)[1]
    parts = pattern(r",? {and} |[,;] ?").split(re.sub(r"\(.*?\)", "", text).removesuffix("."))
    names = [name for part in parts if (name := name_in(part.strip())) and not name.islower()]
    grouped = ":" in cell and ":" not in text and not is_family(text.partition(",")[0])
    joined = "," not in text and ";" not in text
    known = names[2:] and share(lambda name: is_given(name.split()[0]), names) > 0.5
    return names if names[1:] and (grouped or joined or known) else [name_in(text)]


def _several(cells: list[str], ask: Ask) -> list[list[str]]:
    """A line with only spaces or one comma between given names may be one pupil or more."""
    lists = [_listed(cell) for cell in cells]
    if len(cells) == 1 and is_familiar(cells[0]) and all(map(is_plain_name, cells[0].split())):
        lists = lists if lists[0][0] else [cells]
    texts = [text for each in lists for text in each if text]
    few_commas = share(lambda text: "," in text, texts) < 0.5

    def pieces(text: str) -> list[str]:
        words, parts = text.split(), text.split(", ")
        if parts[1:]:
            alike = len({" " in part for part in parts}) == 1 and is_given(parts[1].split()[0])
            return parts if few_commas and alike and not is_family(parts[0].split()[0]) else []
        if texts[1:]:
            words = [] if any(is_family(w) or not is_plain_name(w) for w in words) else words
            return (
                words
                if words[2:] and share(is_familiar, words) > 0.6 and is_given(words[-1])
                else []
            )
        one = (is_family(words[-1]) and not words[3:]) or not is_plain_name(words[-1])
        return words if words[1:] and not one and (words[2:] or all(map(is_given, words))) else []

    if not any(map(pieces, texts)):
        return lists
    words = [] if texts[1:] else texts[0].split()
    options = [Option.ONE] * (len(words) <= MOST_WORDS) + [Option.EACH]
    if words[3:] and share(is_given, words) > 0.6 and not any(map(is_family, words)):
        options = [Option.EACH]
    elif words[3:] and len(words) % 2 == 0:
        options.append(Option.PAIRS)
    option = asked(ask, Doubt.SEVERAL, *options)
    if option is Option.PAIRS:
        return [re.findall(r"\S+ \S+", each[0]) for each in lists]
    if option is Option.EACH:
        return [
            [part for text in each if text for part in pieces(text) or [text]] for each in lists
        ]
    return lists


def _form(texts: list[str], layout: Layout, ask: Ask) -> Form:
    if Kind.FAMILY_FIRST in layout:
        return Form.FAMILY_FIRST
    # Not "Emma B." or "Elev 1".
    full = [text for text in texts if " " in text and "," not in text and text[-2:].isalpha()]
    if len(layout) > 1 or len(full) <= 0.6 * len(texts):
        return Form.MOSTLY_GIVEN
    lean = 1 if Kind.GIVEN_FIRST in layout else leaning(full)
    options = [Option.GIVEN_FIRST] * (lean >= 0) + [Option.FAMILY_FIRST] * (lean <= 0)
    return Form[asked(ask, Doubt.ORDER, *options).name]


def _is_comma_form(texts: list[str], layout: Layout) -> bool:
    """Whether the column is written "Berg, Emma", and not "Emma Berg, Vegetarian"."""
    commas = [text for text in texts if "," in text]
    whole = share(lambda text: " " in text.partition(",")[0], commas) > 0.5
    usual = len(commas) * 2 > len(texts) and leaning(commas) < (0 if whole else 1)
    return usual or Kind.FAMILY_FIRST in layout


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
    given, family = given.partition(",")[0], family.partition(",")[0]
    if middle and is_family(middle.split()[-1]):
        return Name(given, f"{middle} {family}".strip())
    return Name(f"{given} {middle}".strip(), family)
