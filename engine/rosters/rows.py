"""Which rows are pupils. A row goes for a plain label or a role, never for what a name means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from engine.rosters.cells import labelled, name_in, unmarked
from engine.rosters.columns import Layout
from engine.rosters.grid import Row
from engine.rosters.headings import Kind, Table, says_pupil
from engine.rosters.names import Name
from engine.rosters.people import names_of
from engine.rosters.results import Ask, Doubt, Entry, LeftOut, Option, asked
from engine.rosters.words import is_familiar, is_family, is_just, says, share

_ANSWERS = {
    Doubt.HIDDEN: (Option.SHOWN, Option.HIDDEN_TOO, LeftOut.HIDDEN),
    Doubt.TWICE: (Option.SAME, Option.NAMESAKES, LeftOut.AGAIN),
    Doubt.ADULTS: (Option.DROP, Option.KEEP, LeftOut.ADULT),
    Doubt.EDGES: (Option.DROP, Option.KEEP, LeftOut.LABEL),
}
"""The answer that leaves the rows out, the one that keeps them, and the reason that is shown."""


class Sieve:
    def __init__(self, table: Table, layout: Layout, ask: Ask) -> None:
        self._table, self._layout, self._ask = table, layout, ask
        self._out: dict[Row, LeftOut] = {}
        self._texts = {
            row: " ".join(filter(None, (row[at] for at in sorted(layout.values()))))
            for row in table.above + table.rows
        }

    def entries(self) -> list[Entry]:
        self._labels()
        self._edges()
        names = names_of(self._table, self._layout, self._kept, self._ask)
        self._roles()
        self._doubt([row for row in self._kept if row.hidden], Doubt.HIDDEN)
        self._repeats(names)
        entries = []
        for row, text in self._texts.items():
            why = self._out.get(row)
            entries += [Entry(row.line, name, why) for name in names.get(row, ())]
            if not names.get(row) and (text or row[0]):
                entries.append(Entry(row.line, self._shown(row), why or LeftOut.NO_NAME))
        return entries

    @property
    def _kept(self) -> list[Row]:
        return [row for row in self._texts if row not in self._out]

    def _drop(self, rows: Iterable[Row], why: LeftOut) -> None:
        self._out = dict.fromkeys(rows, why) | self._out

    def _doubt(self, rows: list[Row], doubt: Doubt) -> None:
        drop, keep, why = _ANSWERS[doubt]
        if rows and asked(self._ask, doubt, drop, keep) is drop:
            self._drop(rows, why)

    def _shown(self, row: Row) -> Name | None:
        """As much of a label as the class may see."""
        text = self._texts[row]
        secret = says(text, "secret", "identity", "mail") or (row[1] and row in self._table.above)
        name = "" if secret else name_in(labelled(text)[1])[:60].strip()
        return Name.parse(name) if name else None

    def _labels(self) -> None:
        """Under a line such as "Vårdnadshavare" come adults, up to a blank line or a label."""
        adults, titled, sure, unsure = 0, False, True, []
        for row, text in self._texts.items():
            alone = "" if row.filled[1:] else row.filled[0]
            why = labelled(text)[0] or labelled(row[0] if row[0].endswith(":") else alone)[0]
            first = self._table.above and [row] == self._table.rows[:1]
            mine = first and any(map(says_pupil, self._table.headings))
            if why is LeftOut.LABEL or mine or ((row.after_blank or first) and not titled):
                adults = 0
            named = is_familiar(alone) and ":" not in alone
            if titled := is_just(alone, "adult") and (row.after_blank or not named):
                adults = 2 if is_just(alone, "teacher") else len(self._texts)
                why = None if named else LeftOut.LABEL
                sure = not named and (row.after_blank or ":" in alone or row.line == 1)
            if adults and not sure and not why:
                unsure.append(row)
            elif adults or why:
                self._out[row] = why or LeftOut.ADULT
            adults = max(0, adults - 1)
        self._doubt(unsure, Doubt.ADULTS)

    def _edges(self) -> None:
        """Titles and footers that no word gives away: at either end, and unlike the other lines."""
        names = {
            row: name for row in self._kept if (name := name_in(labelled(self._texts[row])[1]))
        }
        # Sorting a sheet can put its headings in the middle.
        above = [row for row in self._table.above if is_familiar(names.get(row, ""))]
        above = above if above[1:] else []
        self._drop(set(self._table.above) - set(above), LeftOut.LABEL)
        self._doubt(above, Doubt.EDGES)
        traits = {
            row: {
                "numbered": unmarked(row[0]) != row[0],
                "full": " " in names[row] or bool(row.filled[1:]),
                "bare": not re.match(r"\S+ \d|#|\d", unmarked(self._texts[row])),
                "capitals": not (names[row].split()[-1].islower() and names[row][-1].isalpha()),
            }
            for row in self._kept
            if row in names
        }
        rows, odd = list(traits), []
        counts = Counter(trait for each in traits.values() for trait in each if each[trait])
        one = next((at for at, row in enumerate(rows[:4]) if re.match(r"[(#]?0?1\b", row[0])), 0)
        self._drop((row for row in rows[:one] if not traits[row]["numbered"]), LeftOut.LABEL)
        for end in (rows[one : one + 4], rows[:-5:-1]):
            for row, inner in pairwise(end):
                lacks = {t for t in counts if counts[t] > len(rows) * 2 / 3 and not traits[row][t]}
                apart = max(row, inner, key=lambda each: each.line).after_blank
                named = is_familiar(names[row]) and not is_family(names[row])
                if named or not (lacks if apart else lacks & {"bare", "capitals"}):
                    break
                sentence = "capitals" in lacks and names[row].count(" ") > 1
                on_top = apart and row.line < inner.line
                if sentence or ("full" in lacks and ("bare" in lacks or on_top)):
                    self._drop([row], LeftOut.LABEL)
                else:
                    odd.append(row)
        self._doubt(odd, Doubt.EDGES)

    def _roles(self) -> None:
        table, rows = self._table, self._kept
        others = [at for at in range(table.width) if at not in self._layout.values()]
        for at in others:
            roles = {row: row[at] for row in rows if row[at]}
            headed = at in table.columns(Kind.ROLE)
            if (
                not headed
                and share(lambda text: is_just(text, "pupil"), [row[at] for row in rows[:30]])
                <= 0.5
            ):
                continue
            adults = {row for row in roles if says(roles[row], "adult")}
            if pupils := {row for row in roles if says(roles[row], "pupil", "attendee")} - adults:
                return self._drop(roles.keys() - pupils, LeftOut.ADULT)
            # Beside a column of guardians, the role is theirs.
            if (
                headed
                and not table.columns(Kind.ADULT)
                and not any(map(says_pupil, table.headings))
            ):
                return self._drop(adults, LeftOut.ADULT)

        def noted(row: Row, kind: str) -> bool:
            notes = [row[at] for at in others[:5] if at >= len(table.headings)]
            notes += re.split(r"[,;:(]| [-–—/] ", self._texts[row])[1:]
            return any(is_just(note, kind) and not is_familiar(note) for note in notes)

        self._drop((row for row in rows if noted(row, "teacher")), LeftOut.ADULT)
        # With no heading to say so, "Assistent" may be what someone is, or what a pupil has.
        marked = [row for row in self._kept if noted(row, "adult")]
        return self._doubt(marked if len(marked) <= len(rows) / 2 else [], Doubt.ADULTS)

    def _repeats(self, names: dict[Row, list[Name]]) -> None:
        """A row for each guardian or visit repeats the pupil. Namesakes stay two."""
        table, groups = self._table, defaultdict(list)
        for row in filter(names.get, self._kept):
            groups[tuple(names[row])].append(row)

        def personal(kind: Kind) -> list[int]:
            """Unlike the class's id, which all share."""
            return [
                at for at in table.columns(kind) if len(set(table.texts(at))) > 0.8 * len(groups)
            ]

        ids, guardians = personal(Kind.IDENTITY), table.columns(Kind.ADULT)
        marks, maybe = ids or personal(Kind.MAIL), []
        for first, *rest in groups.values():
            seen = {(at, first[at]) for at in marks}
            for row in rest:
                own = {(at, row[at]) for at in marks if row[at]}
                if own & seen:
                    self._out[row] = LeftOut.AGAIN
                elif not (ids and own) and any(row[at] != first[at] for at in guardians):
                    maybe.append(row)
                seen |= own
        if maybe[2:] and len(maybe) * 4 >= len(groups):
            self._drop(maybe, LeftOut.AGAIN)
        else:
            self._doubt(maybe, Doubt.TWICE)
