"""Which rows are pupils. A row goes for a plain label or a role, never for what a name means."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from engine.rosters.block import APART, DOUBTFUL, signs_against
from engine.rosters.cells import name_in, split_label
from engine.rosters.columns import Layout
from engine.rosters.grid import Row
from engine.rosters.headings import Kind, Table, says_pupil
from engine.rosters.names import Name
from engine.rosters.people import names_of
from engine.rosters.results import Ask, Doubt, Entry, LeftOut, Option, choose_option
from engine.rosters.words import contains_word, has_common_name, is_word, share

_ANSWERS = {
    Doubt.HIDDEN: (Option.SHOWN, Option.HIDDEN_TOO, LeftOut.HIDDEN),
    Doubt.TWICE: (Option.SAME, Option.NAMESAKES, LeftOut.AGAIN),
    Doubt.ADULTS: (Option.DROP, Option.KEEP, LeftOut.ADULT),
    Doubt.EDGES: (Option.DROP, Option.KEEP, LeftOut.APART),
    Doubt.LOST: (Option.DROP, Option.AS_THEY_ARE, LeftOut.LOST),
}
"""The answer that leaves the rows out, the one that keeps them, and the reason that is shown."""


class RowFilter:
    """Sorts one table's rows into pupils and lines that are left out, each with its reason."""

    def __init__(self, table: Table, layout: Layout, ask: Ask) -> None:
        self._table, self._layout, self._ask = table, layout, ask
        self._out: dict[Row, LeftOut] = {}
        self._texts = {
            row: " ".join(filter(None, (row[at] for at in sorted(layout.values()))))
            for row in table.above + table.rows
        }

    def entries(self) -> list[Entry]:
        self._drop_labels()
        self._drop_what_stands_apart()
        names = names_of(self._table, self._layout, self._kept, self._ask)
        self._drop_adults()
        self._ask_about([row for row in self._kept if row.hidden], Doubt.HIDDEN)
        self._drop_repeats(names)
        self._ask_about([row for row in self._kept if "?" in str(names[row])], Doubt.LOST)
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
        """Leave rows out. A row that is already out keeps its first reason."""
        self._out = dict.fromkeys(rows, why) | self._out

    def _ask_about(self, rows: list[Row], doubt: Doubt) -> None:
        """Ask about these rows, if there are any, and leave them out if the answer says so."""
        drop, keep, why = _ANSWERS[doubt]
        if rows and choose_option(self._ask, doubt, drop, keep) is drop:
            self._drop(rows, why)

    def _shown(self, row: Row) -> Name | None:
        """As much of a left-out line as is safe to show."""
        text = self._texts[row]
        secret = contains_word(text, "secret", "identity", "mail") or (
            row[1] and row in self._table.above
        )
        name = "" if secret else name_in(split_label(text)[1])[:60].strip()
        return Name.parse(name) if name else None

    def _drop_labels(self) -> None:
        """Leave out labels, and the adults that follow one like "Vårdnadshavare" up to a gap."""
        for row, text in self._texts.items():
            whole = row.filled[0] if len(row.filled) == 1 or row[0].endswith(":") else ""
            if why := split_label(text)[0] or split_label(whole)[0]:
                self._out[row] = why
        rows = self._table.rows if any(map(says_pupil, self._table.headings)) else list(self._texts)
        for at, row in enumerate(rows):
            text, label = " ".join(row.filled), self._out.get(row)
            named = has_common_name(text) and ":" not in text  # A child may be called Mor.
            titled = is_word(text, "adult") or (label is LeftOut.ADULT and text.endswith(":"))
            if titled and (row.after_blank or not named):
                rest = takewhile(lambda each: not each.after_blank, rows[at + 2 :])
                under = [*rows[at + 1 : at + 2], *(() if is_word(text, "teacher") else rest)]
                under = list(
                    takewhile(lambda each: self._out.get(each) is not LeftOut.LABEL, under)
                )
                self._out |= {} if named else {row: LeftOut.LABEL}
                if named or not (row.after_blank or ":" in text or row.line == 1):
                    self._ask_about([row, *under], Doubt.ADULTS)
                else:
                    self._drop(under, LeftOut.ADULT)

    def _drop_what_stands_apart(self) -> None:
        """Leave out what is no part of the block of names, and ask about what may be."""
        table, texts = self._table, self._texts
        names = {row: name for row in self._kept if (name := name_in(split_label(texts[row])[1]))}
        # Sorting a sheet can put its headings in the middle.
        above = [row for row in table.above if has_common_name(names.pop(row, ""))]
        above = above if len(above) > 1 else []
        self._drop(set(table.above) - set(above), LeftOut.LABEL)
        signs = signs_against({row: texts[row] or row.filled[0] for row in table.rows}, names)
        self._drop((row for row in signs if signs[row] >= APART), LeftOut.APART)
        self._ask_about(above + [row for row in signs if signs[row] == DOUBTFUL], Doubt.EDGES)

    def _drop_adults(self) -> None:
        """Leave out the rows that a role column, or a note beside the name, calls adults."""
        table, rows = self._table, self._kept
        others = [at for at in range(table.width) if at not in self._layout.values()]
        for at in others:
            roles = {row: row[at] for row in rows if row[at]}
            headed = at in table.columns(Kind.ROLE)
            sample = [row[at] for row in rows[:30]]
            if not headed and share(lambda text: is_word(text, "pupil"), sample) <= 0.5:
                continue
            adults = {row for row in roles if contains_word(roles[row], "adult")}
            if (
                pupils := {row for row in roles if contains_word(roles[row], "pupil", "attendee")}
                - adults
            ):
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
            return any(is_word(note, kind) and not has_common_name(note) for note in notes)

        self._drop((row for row in rows if noted(row, "teacher")), LeftOut.ADULT)
        # With no heading to say so, "Assistent" may be what someone is, or what a pupil has.
        marked = [row for row in self._kept if noted(row, "adult")]
        return self._ask_about(marked if len(marked) <= len(rows) / 2 else [], Doubt.ADULTS)

    def _drop_repeats(self, names: dict[Row, list[Name]]) -> None:
        """Leave out a pupil's extra rows, one for each guardian or visit. Namesakes stay two."""
        table, groups = self._table, defaultdict(list)
        for row in filter(names.get, self._kept):
            groups[tuple(names[row])].append(row)

        def personal(kind: Kind) -> list[int]:
            """The columns of this kind that differ by pupil, as the class's id does not."""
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
        if len(maybe) > 2 and len(maybe) * 4 >= len(groups):
            self._drop(maybe, LeftOut.AGAIN)
        else:
            self._ask_about(maybe, Doubt.TWICE)
