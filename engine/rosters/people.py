"""Turns a table's name cells into names: how many each holds, and which way round they are."""

import re

from engine.rosters.cells import MOST_WORDS, is_plain_name, name_in, split_label
from engine.rosters.columns import Layout
from engine.rosters.grid import Row
from engine.rosters.headings import NAME_PARTS, PRIVATE, WHOLE_NAMES, Kind, Table
from engine.rosters.names import Form, Name
from engine.rosters.results import Ask, Doubt, Option, choose_option
from engine.rosters.words import has_common_name, is_family, is_given, name_order, pattern, share


def names_of(table: Table, layout: Layout, rows: list[Row], ask: Ask) -> dict[Row, list[Name]]:
    """The names in each row."""
    whole = next((layout[kind] for kind in WHOLE_NAMES if kind in layout), None)
    cells = ["" if whole is None else row[whole] for row in rows]
    if share(re.compile(r"\S+\n[A-ZÀ-Þ]").match, cells) > 0.2:  # The family name is on line two.
        cells = [cell.replace("\n", " ", 1) for cell in cells]
    alone = [*layout.values()] == [whole]
    lists = _names_in_cells(cells, ask) if alone else [[name_in(cell)] for cell in cells]
    texts = [text for each in lists for text in each if text]
    form, commas = _form(texts, layout, ask), _is_comma_form(texts, layout)
    names = (
        [
            _name_from_parts(table, layout, row, _parse_whole_name(text, form, commas))
            for text in each
        ]
        for row, each in zip(rows, lists, strict=True)
    )
    return {
        row: [name for name in each if name.given] for row, each in zip(rows, names, strict=True)
    }


def _names_listed_in(cell: str) -> list[str]:
    """The names in "Grupp 1: Åsa, Bo och Emma", or the one that the cell begins with."""
    text = split_label(cell)[1]
    parts = pattern(r",? {and} |[,;] ?").split(re.sub(r"\(.*?\)", "", text).removesuffix("."))
    names = [name for part in parts if (name := name_in(part.strip())) and not name.islower()]
    grouped = ":" in cell and ":" not in text and not is_family(text.partition(",")[0])
    joined = "," not in text and ";" not in text
    known = len(names) > 2 and share(lambda name: is_given(name.split()[0]), names) > 0.5
    return names if len(names) > 1 and (grouped or joined or known) else [name_in(text)]


def _names_in_cells(cells: list[str], ask: Ask) -> list[list[str]]:
    """The names in each cell. Asks where a line could be one pupil or several."""
    lists = [_names_listed_in(cell) for cell in cells]
    if len(cells) == 1 and has_common_name(cells[0]) and all(map(is_plain_name, cells[0].split())):
        lists = lists if lists[0][0] else [cells]
    texts = [text for each in lists for text in each if text]
    few_commas = share(lambda text: "," in text, texts) < 0.5

    def pieces(text: str) -> list[str]:
        """The separate names that a text may be, or none if it is surely one name."""
        words, parts = text.split(), text.split(", ")
        if len(parts) > 1:
            alike = len({" " in part for part in parts}) == 1 and is_given(parts[1].split()[0])
            return parts if few_commas and alike and not is_family(parts[0].split()[0]) else []
        if len(texts) > 1:
            words = [] if any(is_family(w) or not is_plain_name(w) for w in words) else words
            return (
                words
                if len(words) > 2 and share(has_common_name, words) > 0.6 and is_given(words[-1])
                else []
            )
        one = (is_family(words[-1]) and len(words) <= 3) or not is_plain_name(words[-1])
        return (
            words
            if len(words) > 1 and not one and (len(words) > 2 or all(map(is_given, words)))
            else []
        )

    if not any(map(pieces, texts)):
        return lists
    words = [] if len(texts) > 1 else texts[0].split()
    options = [Option.ONE, Option.EACH] if len(words) <= MOST_WORDS else [Option.EACH]
    if len(words) > 3 and share(is_given, words) > 0.6 and not any(map(is_family, words)):
        options = [Option.EACH]
    elif len(words) > 3 and len(words) % 2 == 0:
        options.append(Option.PAIRS)
    option = choose_option(ask, Doubt.SEVERAL, *options)
    if option is Option.PAIRS:
        return [re.findall(r"\S+ \S+", each[0]) for each in lists]
    if option is Option.EACH:
        return [
            [part for text in each if text for part in pieces(text) or [text]] for each in lists
        ]
    return lists


def _form(texts: list[str], layout: Layout, ask: Ask) -> Form:
    """How the list's whole names are written. Asks if it is unclear which part comes first."""
    if Kind.FAMILY_FIRST in layout:
        return Form.FAMILY_FIRST
    # Not "Emma B." or "Elev 1".
    full = [text for text in texts if " " in text and "," not in text and text[-2:].isalpha()]
    if len(layout) > 1 or len(full) <= 0.6 * len(texts):
        return Form.MOSTLY_GIVEN
    lean = 1 if Kind.GIVEN_FIRST in layout else name_order(full)
    if lean == 0:
        return Form[choose_option(ask, Doubt.ORDER, Option.GIVEN_FIRST, Option.FAMILY_FIRST).name]
    return Form.GIVEN_FIRST if lean > 0 else Form.FAMILY_FIRST


def _is_comma_form(texts: list[str], layout: Layout) -> bool:
    """Whether the column is written "Berg, Emma", and not "Emma Berg, Vegetarian"."""
    commas = [text for text in texts if "," in text]
    whole = share(lambda text: " " in text.partition(",")[0], commas) > 0.5
    usual = len(commas) * 2 > len(texts) and name_order(commas) < (0 if whole else 1)
    return usual or Kind.FAMILY_FIRST in layout


def _parse_whole_name(text: str, form: Form, commas: bool) -> Name:
    """Split one cell's name. `commas` says that the column is written "Berg, Emma"."""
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


def _name_from_parts(table: Table, layout: Layout, row: Row, whole: Name) -> Name:
    """Put a row's name together from its columns of parts and its `whole` name, if it has one."""
    given, called, middle, family = (
        name_in(row[layout[kind]]) if kind in layout else "" for kind in NAME_PARTS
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
    ends_at_family = family and layout[Kind.FAMILY] + 1 == len(row.cells)
    slid = ends_at_family and len(row.cells) in table.columns(*PRIVATE)
    if slid and " " in given and is_family(given.split()[-1]) and not has_common_name(family):
        family = ""
    if not given or not (family or middle):
        # The whole name is sometimes typed into one of the two columns.
        return _parse_whole_name(given or family, Form.MOSTLY_GIVEN, commas=False)
    given, family = given.partition(",")[0], family.partition(",")[0]
    if middle and is_family(middle.split()[-1]):
        return Name(given, f"{middle} {family}".strip())
    return Name(f"{given} {middle}".strip(), family)
