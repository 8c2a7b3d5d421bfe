"""Tasks for paper: an equation with blanks, written as text. Its key is found by trying."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from engine.dice import FACES

NUMBER = "?"
"""Any number. Two in one task hide the same."""
DIE = "D"
"""A number from 1 to 6."""
OPERATOR = "±"
RELATION = "~"
"""One of <, = and >."""

_CANDIDATES: dict[str, Sequence[object]] = {
    NUMBER: range(-20, 201),
    DIE: FACES[::-1],
    OPERATOR: "+-",
    RELATION: "<=>",
}

Symbols = tuple[str, ...]


@dataclass(frozen=True)
class Task:
    """Such as `11 - ? = 8`, `D + D = 9` or `6 + 4 ~ 4 + 6`.

    One without a blank is the troll's claim, which the pupil checks.
    """

    text: str

    @property
    def symbols(self) -> Symbols:
        return tuple(self.text.split())

    @property
    def blanks(self) -> Symbols:
        return tuple(symbol for symbol in self.symbols if symbol in _CANDIDATES)

    @property
    def has_a_pair(self) -> bool:
        """Whether two dice are added. As in the game, they are one way in either order."""
        return f"{DIE} + {DIE}" in self.text

    @cached_property
    def key(self) -> list[Symbols]:
        """Every true way to fill it in. For a claim, the sum with its right answer."""
        if not self.blanks:
            return Task(" ".join((*self.symbols[:-1], NUMBER))).key
        return [filled for filled in self._fillings() if _is_true(filled)]

    def _fillings(self) -> Iterator[Symbols]:
        if NUMBER in self.blanks:
            for value in _CANDIDATES[NUMBER]:
                yield tuple(self.text.replace(NUMBER, str(value)).split())
            return
        for values in product(*(_CANDIDATES[blank] for blank in self.blanks)):
            written = [str(value) for value in values]
            if not (self.has_a_pair and written[0] < written[1]):
                yield tuple(written.pop(0) if s in _CANDIDATES else s for s in self.symbols)


def _is_true(symbols: Symbols) -> bool:
    [middle] = (place for place, symbol in enumerate(symbols) if symbol in "<=>")
    left, right = _value(symbols[:middle]), _value(symbols[middle + 1 :])
    return {"<": left < right, "=": left == right, ">": left > right}[symbols[middle]]


def _value(symbols: Symbols) -> int:
    signed = zip(("+", *symbols[1::2]), symbols[::2], strict=True)
    return sum(int(term) if sign == "+" else -int(term) for sign, term in signed)


def tasks(*texts: str) -> tuple[Task, ...]:
    return tuple(map(Task, texts))
