"""A long list of players, a page at a time: a row of controls for each of 300 takes seconds."""

from collections.abc import Callable, Sequence

from engine.store.summaries import folded
from gui.kit.controls import IconButton
from gui.kit.i18n import tr
from gui.kit.theme import text_px
from gui.kit.widgets import Part, label, name_field, row


class Paginator:
    def __init__(self, at_a_time: int, changed: Callable[[], object]) -> None:
        self._size, self._changed = at_a_time, changed
        self._search_text, self._page = "", 0

    def open(self, seats: Sequence[int], names: Sequence[str]) -> tuple[list[int], list[Part]]:
        """The seats to list now, and the controls that find the others, if there are any."""
        if len(seats) <= self._size:
            return list(seats), []
        wanted = folded(self._search_text)
        found = [seat for seat in seats if wanted in folded(names[seat])]
        self._page = min(self._page, max(0, len(found) - 1) // self._size)
        first = self._page * self._size
        shown = found[first : first + self._size]
        search = name_field(
            self._search_text, tr("Find a player"), self._search, tr("Find a player")
        )
        search.setFixedWidth(text_px(280))
        earlier = IconButton("back", tr("Earlier players"), lambda: self._turn(-1))
        later = IconButton("next", tr("Later players"), lambda: self._turn(1))
        earlier.setEnabled(first > 0)
        later.setEnabled(first + self._size < len(found))
        span = f"{first + 1}–{first + len(shown)} / {len(found)}" if shown else "0"
        return shown, [row(search, None, earlier, label(span, 17, wrap=False), later)]

    def follow(self, position: int) -> None:
        """Open at this place in the list next time, unless a search is on."""
        if not self._search_text:
            self._page = position // self._size

    def _search(self, text: str) -> None:
        self._search_text, self._page = text, 0
        self._changed()

    def _turn(self, step: int) -> None:
        self._page += step
        self._changed()
