"""Which columns hold the pupils' names: by their headings, or else by what is in them."""

from itertools import pairwise

from engine.rosters.cells import is_plain_name, name_in, split_label
from engine.rosters.headings import NAMES, Kind, Table, heading, says_pupil
from engine.rosters.results import Answer, Ask, Doubt, Option
from engine.rosters.words import has_common_name, is_family, is_given, is_word, name_order, share

Layout = dict[Kind, int]
"""The column of each part of one person's name."""

_SAMPLE = 50
_MOST_CANDIDATES = 10
"""With more columns than this to choose from, a heading is the better answer."""
_COMMON_NAME_SHARE = 0.2
"""The lists of common names are short, so this share of them already says what a column is."""


def layouts(table: Table) -> list[Layout]:
    """Every way in which the table's columns could make up a person's name."""
    return _by_headings(table) or _by_content(table)


def choose_layouts(people: list[Layout], ask: Ask) -> list[Layout]:
    """Choose one layout, asking if need be; or one for each block, if blocks stand side by side."""
    if len(people) <= 1:
        return people
    options = [[person] for person in people]
    answers = [Answer(Doubt.COLUMNS, Option.COLUMNS, describe_columns(each)) for each in options]
    for size in {len(person) for person in people}:
        blocks = [person for person in people if len(person) == size]
        used = column_numbers(blocks)
        if len(blocks) > 1 and len(set(used)) == len(used):
            options.append(blocks)
            answers.append(Answer(Doubt.COLUMNS, Option.BLOCKS, describe_columns(blocks)))
    return options[ask(answers)]


def column_numbers(blocks: list[Layout]) -> tuple[int, ...]:
    """The layouts' column numbers, from 1, with each given name first."""
    return tuple(each[kind] + 1 for each in blocks for kind in Kind if kind in each)


def describe_columns(blocks: list[Layout]) -> str:
    """The columns as the user is shown them: "3 + 2, 5"."""
    return ", ".join(" + ".join(map(str, column_numbers([each]))) for each in blocks)


def is_unproven(table: Table, column: int) -> bool:
    """Whether a column has neither a heading for names nor common names in it."""
    known = column in table.columns(*NAMES)
    return not known and share(has_common_name, _names(table, column)) < _COMMON_NAME_SHARE


def _names(table: Table, column: int) -> list[str]:
    """A sample of the names in a column."""
    return [
        name for text in table.texts(column)[:_SAMPLE] if (name := name_in(split_label(text)[1]))
    ]


def _by_headings(table: Table) -> list[Layout]:
    """The layouts that the headings allow. Those that say that they are the pupil's win."""
    named = [column for column in table.columns(*NAMES) if _names(table, column)]
    people = _group_into_people(table, [each for each in named if says_pupil(table.headings[each])])
    if not any(Kind.FULL in person or len(person) > 1 for person in people):
        people = _group_into_people(table, named)
    return [person for person in people if person.keys() - {Kind.FAMILY, Kind.MIDDLE}]


def _group_into_people(table: Table, columns: list[int]) -> list[Layout]:
    """Group name columns into persons. A heading that comes again begins another person."""
    people: list[Layout] = []
    for column in columns:
        kind = heading(table.headings[column]) or Kind.FULL
        if not people or kind in people[-1]:
            people.append({})
        people[-1][kind] = column
    return people


def _by_content(table: Table) -> list[Layout]:
    """The layouts that the cells' contents allow, where no heading names a column."""
    ruled_out = table.columns(*(set(Kind) - {*NAMES, Kind.GROUP}))
    free = [at for at in range(table.width) if table.texts(at) and at not in ruled_out]
    if len(free) == 1 and not any(len(row.filled) > 1 for row in table.rows):
        names = _names(table, free[0])
        groups = len(names) >= 3 * len(set(names)) and not any(map(has_common_name, names))
        return [] if groups else [{Kind.FULL: free[0]}]
    kinds = {at: kind for at in free if (kind := _kind_by_content(table, at)) is not Kind.OTHER}
    if len(kinds) > _MOST_CANDIDATES:
        return []
    people: list[Layout] = [{Kind.FULL: at} for at in kinds if kinds[at] is Kind.FULL]
    rest = [at for at in kinds if kinds[at] is not Kind.FULL]
    for left, right in pairwise(rest):
        if {kinds[left], kinds[right]} == {Kind.GIVEN, Kind.FAMILY} and left in rest:
            rest = [at for at in rest if at not in (left, right)]
            people.append({kinds[at] or Kind.FULL: at for at in (left, right)})
            if left + 1 in free and left + 2 == right and not is_unproven(table, left + 1):
                people[-1][Kind.MIDDLE] = left + 1
            elif left - 1 in rest and kinds[left - 1] is kinds[left] is Kind.GIVEN:
                people.append({Kind.GIVEN: left - 1, Kind.MIDDLE: left, Kind.FAMILY: right})
    # The rest may be names that are not common here, or passwords: every way is offered.
    given = [at for at in rest if kinds[at] is Kind.GIVEN]
    unknown = [at for at in rest if kinds[at] is None]
    pairs = [*pairwise(rest), *pairwise(rest[::-1])]
    people += [{Kind.GIVEN: a, Kind.FAMILY: b} for a, b in pairs if a in (given or unknown)]
    # One column of unknown words is names beside row numbers, but not beside user names.
    has_codes = any(
        len({text for text in table.texts(at) if len(text) > 4}) > 2 for at in {*free} - {*kinds}
    )
    if not given and len(unknown) == len(kinds) and (len(unknown) > 1 or not has_codes):
        given = unknown
    people += [{Kind.GIVEN: at} for at in given]
    return sorted(people, key=lambda person: min(person.values()))


def _kind_by_content(table: Table, column: int) -> Kind | None:
    """What a column without a heading holds. None if it could be names, but no common ones."""
    texts = table.texts(column)[:_SAMPLE]
    names = [name_in(text) for text in texts if is_plain_name(text)]
    sparse = len(texts) * 3 < min(len(table.rows), _SAMPLE)
    if sparse or len(names) < 0.6 * len(texts) or share(_is_no_name, names) > 0.5:
        return Kind.OTHER
    given = share(lambda name: is_given(name.split()[0]), names)
    family = share(lambda name: is_family(name.split()[-1]), names)
    repeats = len(names) / len(set(names))
    if share(lambda name: " " in name, names) > 0.6 and (
        name_order(names) or not (given or family)
    ):
        # The same few on every row are teachers, or the school.
        return Kind.FULL if repeats < 3 else Kind.OTHER
    if len(set(names)) == 1 and repeats > 2:
        return Kind.OTHER
    if max(given, family) >= _COMMON_NAME_SHARE and max(given, family) > 2 * min(given, family):
        return Kind.GIVEN if given > family else Kind.FAMILY
    if share(lambda name: " " in name, names) > 0.6:
        return Kind.FULL
    return None if repeats < 2 else Kind.OTHER


def _is_no_name(text: str) -> bool:
    """Whether a text is a role, or is in small letters as user names and notes are."""
    role = is_word(text, "adult", "pupil", "group", "title", "remark")
    return (text.split()[-1].islower() or role) and not has_common_name(text)
