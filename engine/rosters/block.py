"""The pupils are the block of lines that look alike. This finds what stands apart from it."""

import re
from collections import Counter
from itertools import accumulate, groupby, pairwise
from statistics import median_low

from engine.rosters.cells import CLASS_CODE, is_greeting, is_sentence, without_bullet
from engine.rosters.grid import Row
from engine.rosters.words import contains_word, has_common_name, is_family, is_given

DOUBTFUL, APART = 2, 3
"""So many signs against a line make a question, and so many leave it out."""
_VARYING = {"bare", "roleless", "common"}
"""The traits that a pupil's line may well lack. They count only where it stands apart."""


def signs_against(texts: dict[Row, str], names: dict[Row, str]) -> dict[Row, int]:
    """Count the signs that each of `names` is no pupil's. `texts` also has the labels between."""
    rows, paragraph, lacks = list(texts), _paragraphs(list(texts)), _lacking(texts, names)
    small = {row for row in lacks if "capitals" in lacks[row]}
    prose = {row for row in rows if _is_prose(row, texts) and (row in small or row not in names)}
    alike = {row for row in lacks if lacks[row] <= _VARYING}
    parts = groupby(rows, lambda row: row in names and row not in small and paragraph[row])
    runs = [[row for row in run if row in alike] for _, run in parts]

    def size(run: list[Row]) -> int:
        """About how many names a run holds. One line may list many."""
        return sum(max(1, texts[row].count(", ")) for row in run)

    long = min(3, max(map(size, runs), default=0)) or 1
    block = [rows.index(run[end]) for run in runs if size(run) >= long for end in (0, -1)] or [0]
    # "Grupp 2", "Sida 2" and "Ny elev:" lead on to more pupils. Other text is foreign to a list.
    leads = {r for r in rows if texts[r][-1] == ":" or contains_word(texts[r], "group", "numbered")}
    foreign = (set(rows) - names.keys() - leads) | small
    company = Counter(paragraph[row] for row in alike | (leads - names.keys()))
    strangers = Counter(paragraph[row] for row in foreign)
    is_letter = any(is_greeting(texts[row]) or row in prose for row in rows[: block[0]])

    def count(row: Row, beyond: int) -> int:
        odd = lacks[row] - _VARYING - {"marked", "wide"}
        unknown = {"common"} if odd and not has_common_name(names[row]) else set()
        numbered = row in alike and without_bullet(row[0]) != row[0]
        lonely = company[paragraph[row]] == (row in alike) and not numbered
        astray = beyond + (lonely and bool(strangers[paragraph[row]]))
        if not (lonely or astray or unknown or row in small):
            return 0
        signs = lonely + (lonely and is_letter) + astray + len(lacks[row] | unknown)
        return min(signs, DOUBTFUL) if row in alike and not astray else signs

    heads = (row for last, row in pairwise(rows) if paragraph[last] != paragraph[row])
    signs = {row: count(row, 0) for row in heads if row in names and "full" in lacks[row]}
    for outwards in (rows[: block[0]][::-1], rows[block[-1] + 1 :]):
        beyond = 0  # It is a sign to lie beyond a label or a sentence, and proof beyond a greeting.
        for row in outwards:
            if row in names:
                signs[row] = count(row, beyond)
            beyond = max(beyond, row in foreign, APART * is_greeting(texts[row]))
    one = next((at for at, row in enumerate(rows[:9]) if re.match(r"[(#]?0?1\b", row[0])), 0)
    titles = [row for row in rows[:one] if "marked" in lacks.get(row, ())]
    return signs | dict.fromkeys([*titles, *(prose & small)], APART)


def _is_prose(row: Row, texts: dict[Row, str]) -> bool:
    """Whether the line is a sentence, and no pupil's with a remark typed after the family name."""
    return is_sentence(texts[row]) and not any(map(is_given, row.filled[1:]))


def _lacking(texts: dict[Row, str], names: dict[Row, str]) -> dict[Row, set[str]]:
    """What each line lacks of the traits that two thirds of the lines have."""
    plain = {row: name for row, name in names.items() if not _is_prose(row, texts)}
    looks = {
        row: {
            "marked": without_bullet(row[0]) != row[0],
            "wide": len(row.filled) > 1,
            "full": " " in name or len(row.filled) > 1,
            "bare": without_bullet(texts[row]) == name or CLASS_CODE.search(texts[row]),
            "capitals": row in plain
            and (not name.split()[-1].islower() or is_family(name.split()[-1])),
            "classless": not CLASS_CODE.search(texts[row]),
            "roleless": not contains_word(texts[row], "adult"),
            "common": has_common_name(name),
        }
        for row, name in names.items()
    }
    counts = Counter(trait for row in plain for trait, has in looks[row].items() if has)
    usual = [trait for trait in counts if counts[trait] > len(plain) * 2 / 3]
    return {row: {trait for trait in usual if not look[trait]} for row, look in looks.items()}


def _paragraphs(rows: list[Row]) -> dict[Row, int]:
    """Number the rows' paragraphs, from 1. In a double-spaced list it takes a wider gap."""
    steps = [(row.line - last.line if row.after_blank else 1) for last, row in pairwise(rows)]
    usual = median_low(steps or [1])
    return dict(zip(rows, accumulate((step > usual for step in steps), initial=1), strict=False))
