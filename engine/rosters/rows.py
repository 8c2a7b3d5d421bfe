"""Which rows are pupils. A row goes for a plain label or a role, never for what a name means."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from engine.rosters.cells import PSEUDONYM, name_in, remarks_in, unmarked
from engine.rosters.columns import Layout
from engine.rosters.grid import Row
from engine.rosters.headings import NAMES, PRIVATE, Kind, Table, heading, says_pupil
from engine.rosters.names import Name
from engine.rosters.people import names_of
from engine.rosters.results import Ask, Doubt, Entry, LeftOut, Option, asked
from engine.rosters.words import is_familiar, is_given, is_just, pattern, plain, says, share

Verdicts = dict[Row, LeftOut]


def entries(table: Table, layout: Layout, ask: Ask) -> list[Entry]:
    rows = table.above + table.rows
    texts = {
        row: " ".join(filter(None, (row[at] for at in sorted(layout.values())))) for row in rows
    }
    out = _labels(table, texts)
    out |= _roles(table, layout, [row for row in table.rows if row not in out], ask)
    out |= _edges([row for row in table.rows if row not in out and name_in(texts[row])], texts, ask)
    # Sorting a sheet can put its headings in the middle.
    above = [
        row
        for row in table.above
        if row not in out
        and len(row.cells) >= len(table.headings)
        and is_familiar(name_in(texts[row]))
    ]
    if not above[1:] or asked(ask, Doubt.EDGES, Option.KEEP, Option.DROP) is Option.DROP:
        above = []
    out |= {row: out.get(row, LeftOut.LABEL) for row in table.above if row not in above}
    if any(row.hidden and row not in out for row in rows):
        hide = asked(ask, Doubt.HIDDEN, Option.SHOWN, Option.HIDDEN_TOO) is Option.SHOWN
        out |= {row: LeftOut.HIDDEN for row in rows if row.hidden and hide}
    kept = [row for row in rows if row not in out]
    names = dict(zip(kept, names_of(table, layout, kept, ask), strict=True))
    out |= _repeats(table, names, ask)
    others = [row for row in table.rows if out.get(row) in (LeftOut.HIDDEN, LeftOut.ADULT)]
    others = [row for row in others if not _label(texts[row])]
    names |= zip(
        others,
        names_of(table, layout, kept + others, lambda _: 0)[len(kept) :] if others else [],
        strict=True,
    )
    found = []
    for row in rows:
        if names.get(row):
            found += [Entry(row.line, name, out.get(row)) for name in names[row]]
        elif row in out or texts[row] or not row.filled[1:] or row[0]:
            shown = _shown(texts[row] if row in table.rows or not row.filled[1:] else "")
            found.append(Entry(row.line, shown, out.get(row, LeftOut.NO_NAME)))
    return found


def _shown(text: str) -> Name | None:
    """As much of a line that is left out as the class may see."""
    label, _, rest = text.partition(":")
    name = name_in(rest.strip() if says(label, "adult") and rest else text)
    secret = says(text, "secret", "identity", "mail")
    return Name.parse(name[:60].strip()) if name and not secret else None


def _label(text: str) -> LeftOut | None:
    text = unmarked(text)
    label, colon, rest = text.partition(":")
    words = label.replace(",", " ").split() or [""]
    if PSEUDONYM.fullmatch(text) or is_given(words[0]):
        return None
    if rest.strip() and heading(label) in NAMES and not says(label, "title"):
        return None
    if is_just(words[0], "teacher") or (
        colon and says(label, "adult") and all(map(heading, words[:1]))
    ):
        return LeftOut.ADULT
    if colon and rest.strip():
        if heading(label) in (*PRIVATE, Kind.OTHER) and not is_familiar(name_in(label)):
            return LeftOut.LABEL
        names = is_familiar(rest) or "," in rest or heading(label) in NAMES
        listed = says(label, "group", "pupil") and (
            names or (words[1:] and not says(rest, "title"))
        )
        return LeftOut.LABEL if says(label, "title") and not listed else None
    name = re.split(r"[(;]|, (?=.*\d)| [-–] ", label)[0]
    if re.search(r"\w \w.*,", name):
        name = name.partition(",")[0]
    titled = says(name_in(name) or name, "title") or pattern(r"^{numbered} \d").search(plain(name))
    named = is_familiar(name_in(text))
    plainly = is_just(name_in(text), "no_pupil", "pupil") or heading(name) in NAMES
    return LeftOut.LABEL if titled or plainly or (colon and not named) else None


def _labels(table: Table, texts: dict[Row, str]) -> Verdicts:
    """Under a line such as "Vårdnadshavare" come adults, up to a blank line or the next label."""
    out: Verdicts = {}
    adults, above = 0, ""
    for row, text in texts.items():
        alone = "" if row.filled[1:] else row.filled[0]
        why = _label(text) or (_label(row[0]) if row[0].endswith(":") or alone else None)
        if (row.after_blank and not above) or (why and why is not LeftOut.ADULT):
            adults = 0
        titled = is_just(alone, "adult") and (
            ":" in alone or row.after_blank or not is_familiar(alone)
        )
        if titled:
            adults, why = 1 if is_just(alone, "teacher") else len(texts), LeftOut.LABEL
        elif adults and not (row in table.rows[:1] and table.headings and not above):
            adults, why = adults - 1, LeftOut.ADULT
        else:
            adults = 0
        above = (
            alone
            if titled and not (row in table.above and says_pupil(" ".join(table.headings)))
            else ""
        )
        if why:
            out[row] = why
    return out


def _roles(table: Table, layout: Layout, rows: list[Row], ask: Ask) -> Verdicts:
    def is_pupil(role: str) -> bool:
        return says(role, "pupil", "attendee") and not says(role, "adult")

    others = [
        at
        for at in range(max((len(r.cells) for r in rows), default=0))
        if at not in layout.values()
    ]
    for column in others:
        roles = [row[column] for row in rows if row[column]]
        headed = column in table.columns(Kind.ROLE)
        bare = share(lambda role: is_just(role, "pupil"), roles) > 0.5 and len(roles) * 2 > len(
            rows
        )
        if (headed and any(map(is_pupil, roles))) or bare:
            return {row: LeftOut.ADULT for row in rows if row[column] and not is_pupil(row[column])}
        # Beside a column of guardians, the role is theirs.
        if headed and not table.columns(Kind.ADULT) and not any(map(says_pupil, table.headings)):
            return {row: LeftOut.ADULT for row in rows if says(row[column], "adult")}
    # With no heading to say so, "Assistent" may be what someone is, or what a pupil has.
    unheaded = [at for at in others if at >= len(table.headings)]
    out, doubtful = {}, {}
    for row in rows:
        notes = [row[at] for at in unheaded] + [
            n for at in layout.values() for n in remarks_in(row[at])
        ]
        notes = [note for note in notes if is_just(note, "adult") and not is_familiar(note)]
        if any(is_just(note, "teacher") for note in notes):
            out[row] = LeftOut.ADULT
        elif notes:
            doubtful[row] = LeftOut.ADULT
    few = 0 < len(doubtful) <= len(rows) / 2
    drop = few and asked(ask, Doubt.ADULTS, Option.KEEP, Option.DROP) is Option.DROP
    return out | doubtful if drop else out


def _edges(rows: list[Row], texts: dict[Row, str], ask: Ask) -> Verdicts:
    """Titles and footers that no word gives away: at either end, and unlike the other lines."""

    def traits(row: Row) -> set[str]:
        words = re.split("[:,(]", unmarked(texts[row]))[0].split() or [""]
        has = {
            "numbered": unmarked(row[0]) != row[0],
            "full": bool(words[1:] or row.filled[1:]),
            "bare": not re.search(r"\d", " ".join(words)) or bool(words[2:] and words[1].istitle()),
            "capitals": not words[-1].islower(),
        }
        return {trait for trait in has if has[trait]}

    sample = [traits(row) for row in rows[:: len(rows) // 100 + 1]]
    usual = {
        t
        for each in sample
        for t in each
        if sum(t in other for other in sample) * 3 > len(sample) * 2
    }
    out, doubtful = {}, {}
    first = next((at for at, row in enumerate(rows[:4]) if re.match(r"\W*0?1\b", row[0])), 0)
    if "numbered" in usual:
        out = {row: LeftOut.LABEL for row in rows[:first] if "numbered" not in traits(row)}
    for ordered in (rows[len(out) :], rows[::-1]):
        for row, inner in pairwise(ordered[:4]):
            lacks, text = usual - traits(row), texts[row]
            apart = max(row, inner, key=lambda each: each.line).after_blank
            if is_familiar(name_in(text)) or ":" in text or not rows[2:]:
                break
            sentence = (
                "capitals" in lacks
                and all(w.islower() for w in text.split()[1:])
                and text.count(" ") > 1
            )
            if (
                sentence
                or ("full" in lacks and apart and row.line < inner.line)
                or ("bare" in lacks and " " not in name_in(text) and "full" in usual)
            ):
                out[row] = LeftOut.LABEL
            elif lacks & {"bare", "capitals"} or (lacks and apart):
                doubtful[row] = LeftOut.LABEL
            else:
                break
    drop = doubtful and asked(ask, Doubt.EDGES, Option.KEEP, Option.DROP) is Option.DROP
    return out | doubtful if drop else out


def _repeats(table: Table, names: dict[Row, list[Name]], ask: Ask) -> Verdicts:
    """An export with a row for each guardian or visit repeats the pupil. Namesakes stay two."""
    rows: dict[tuple[Name, ...], list[Row]] = defaultdict(list)
    for row, found in names.items():
        rows[tuple(found)].append(row)
    rows.pop((), None)
    twice = [each for each in rows.values() if each[1:]]
    if not twice:
        return {}

    def is_personal(column: int) -> bool:
        """Unlike the class's id, or a guardian's address, which siblings share."""
        values = [value for each in rows.values() for value in {row[column] for row in each} - {""}]
        return len(set(values)) > 0.8 * len(values)

    width = max(len(row.cells) for row in names)
    coded = [
        at
        for at in range(width)
        if share(lambda t: re.search(r"\d{6}|@", t), table.texts(at)) > 0.8
    ]
    ids = [at for at in table.columns(Kind.IDENTITY) if is_personal(at)]
    marks = ids or [
        at for at in (table.columns(Kind.MAIL) if table.headings else coded) if is_personal(at)
    ]
    guardians = table.columns(Kind.ADULT)
    out, doubtful = {}, {}
    for each in twice:
        for at, row in enumerate(each[1:], 1):
            if any(
                row[mark] == other[mark] != ""
                for mark in marks
                for other in each[max(0, at - 9) : at]
            ):
                out[row] = LeftOut.AGAIN
            elif not any(row[mark] for mark in ids) and any(
                row[g] != each[0][g] for g in guardians
            ):
                doubtful[row] = LeftOut.AGAIN
    usual = len(twice) > 2 and len(twice) * 4 >= len(rows)
    same = doubtful and (
        usual or asked(ask, Doubt.TWICE, Option.SAME, Option.NAMESAKES) is Option.SAME
    )
    return out | doubtful if same else out


def once(found: list[Entry], earlier: list[Entry]) -> list[Entry]:
    """A later table of another kind tells more about the same people."""
    seen = {each.name for each in earlier if each.name}
    return [replace(each, left_out=LeftOut.AGAIN) if each.name in seen else each for each in found]
