"""A long list of players, a leaf at a time: a row of controls for each of 300 takes seconds."""

from collections.abc import Callable, Sequence

from engine.store.summaries import folded
from gui.kit.controls import IconButton
from gui.kit.i18n import tr
from gui.kit.theme import text_px
from gui.kit.widgets import Part, label, name_field, row


class Leaves:
    def __init__(self, at_a_time: int, changed: Callable[[], object]) -> None:
        self._size, self._changed = at_a_time, changed
        self._sought, self._leaf = "", 0

    def open(self, seats: Sequence[int], names: Sequence[str]) -> tuple[list[int], list[Part]]:
        """The seats to list; and, unless that is all of them, the controls to find the others."""
        if len(seats) <= self._size:
            return list(seats), []
        sought = folded(self._sought)
        found = [seat for seat in seats if sought in folded(names[seat])]
        self._leaf = min(self._leaf, max(0, len(found) - 1) // self._size)
        first = self._leaf * self._size
        shown = found[first : first + self._size]
        search = name_field(self._sought, tr("Find a player"), self._seek, tr("Find a player"))
        search.setFixedWidth(text_px(280))
        earlier = IconButton("back", tr("Earlier players"), lambda: self._turn(-1))
        later = IconButton("next", tr("Later players"), lambda: self._turn(1))
        earlier.setEnabled(first > 0)
        later.setEnabled(first + self._size < len(found))
        span = f"{first + 1}–{first + len(shown)} / {len(found)}" if shown else "0"
        return shown, [row(search, None, earlier, label(span, 17, wrap=False), later)]

    def follow(self, position: int) -> None:
        """Open at this place in the list next time, unless a search is on."""
        if not self._sought:
            self._leaf = position // self._size

    def _seek(self, text: str) -> None:
        self._sought, self._leaf = text, 0
        self._changed()

    def _turn(self, step: int) -> None:
        self._leaf += step
        self._changed()
