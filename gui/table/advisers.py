"""The solver at the table: computer players and the coach. Both think on another thread."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from engine.dice import underside
from engine.moves import Move
from engine.state import State
from gui.kit.background import Background
from gui.kit.i18n import percent
from gui.table.view import View


class Computer(Background):
    def think(self, state: State, seed: int, chosen: Callable[[Move], None]) -> None:
        def choose() -> Move:
            from engine.solver.computer import choose

            assert state.player.computer
            return choose(state, state.player.computer, seed)

        self.run(choose, chosen)


@dataclass(frozen=True)
class _Tip:
    sentence: Callable[[bool], str] = lambda flipped: ""
    """Worded when shown, so that it follows the language."""
    places: tuple[int, ...] = ()
    chance: Callable[[int], str] | None = None


class Coach(Background):
    """Silent until it is switched on."""

    switched = Signal()

    def __init__(self, parent: QObject, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self.on = False
        self._changed = changed
        self._about: State | None = None
        self._tip = _Tip()

    def switch(self) -> None:
        self.on = not self.on
        self.switched.emit()
        self._changed()

    def advising(self, view: View) -> View:
        state = view.state
        if not self.on or state.finished or state.player.computer or view.dark or view.countdown:
            return view
        if state is not self._about:
            self._about, self._tip = state, _Tip()
            self.run(lambda: _tip(state), self._arrived)
        tip = self._tip
        dice = tuple(replace(die, hinted=n in tip.places) for n, die in enumerate(view.dice))
        pad = view.pad
        if tip.chance:
            pad = tuple(replace(key, note=tip.chance(int(key.label))) for key in pad)
        return replace(view, dice=dice, pad=pad, hint=tip.sentence(view.dice[0].flipped))

    def _arrived(self, tip: _Tip) -> None:
        self._tip = tip
        self._changed()


def _tip(state: State) -> _Tip:
    from engine.solver.coach import advise, bid_chances
    from gui.coach.wording import advice_sentence

    advice = advise(state)
    if advice is None:
        return _Tip()

    def sentence(flipped: bool) -> str:
        """It names the faces that the player sees, also when the dice are turned over."""
        seen = sorted(map(underside, advice.faces)) if flipped else advice.faces
        return advice_sentence(replace(advice, faces=tuple(seen)))

    if advice.bid is not None:
        chances = bid_chances(state)
        return _Tip(sentence, chance=lambda bid: percent(chances[bid]))
    return _Tip(sentence, tuple(advice.places))
