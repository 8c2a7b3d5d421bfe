"""A presenter's clicker has two buttons: one steps through the choices, the other takes one."""

from dataclasses import replace

from engine.moves import Reveal
from gui.table.view import Intent, Role, Spot, View

Mark = tuple[str, int]


class Clicker:
    def __init__(self) -> None:
        self._in_use = False
        self._mark: Mark | None = None

    def reset(self) -> None:
        self._mark = None

    def put_down(self) -> bool:
        """Someone has gone back to the keyboard. Returns whether the mark was showing."""
        was, self._in_use = self._in_use, False
        return was

    def marking(self, view: View) -> View:
        return replace(view, marked=self._marked(view)) if self._in_use else view

    def step(self, view: View) -> None:
        marks, current = self._marks(view), self._marked(view)
        if current and self._in_use:
            self._mark = marks[(marks.index(current) + 1) % len(marks)]
        self._in_use = True

    def take(self, view: View) -> Intent | None:
        """What the marked choice does."""
        if view.state.question:
            return (Reveal(),)
        mark, self._in_use = self._marked(view), True
        # A picked die stays marked, unless that pick is all that the next step needs.
        keeping = view.state.turn and view.state.turn.may_keep
        self._mark = mark if mark and mark[0] == "die" and keeping else None
        return view.choices()[mark] if mark else None

    def _marks(self, view: View) -> list[Mark]:
        return [] if view.state.question or view.state.finished else list(view.choices())

    def _marked(self, view: View) -> Mark | None:
        marks = self._marks(view)
        if self._mark in marks:
            return self._mark
        obvious = [("action", n) for n, action in enumerate(view.actions) if action.primary]
        obvious += [("action", n) for n, each in enumerate(view.actions) if each.role is Role.WRITE]
        unpicked = [
            ("die", place)
            for place, die in enumerate(view.dice)
            if die.spot is Spot.TABLE and not die.picked
        ]
        return next((mark for mark in obvious + unpicked + marks if mark in marks), None)
