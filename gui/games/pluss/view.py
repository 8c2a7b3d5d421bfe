"""What Pluss og minus adds to a draft and to a view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import ClassVar, Self

from engine.questions import Step
from gui.table.draft import Draft
from gui.table.paths import Bed
from gui.table.view import Intent, View


@dataclass(frozen=True)
class PlussDraft(Draft):
    writes_itself: bool = False
    """The round is over, with nothing left to choose or answer: that needs no click."""

    def interrupted(self) -> Self:
        return replace(self, writes_itself=False)


@dataclass(frozen=True)
class NumberLine:
    marker: int | None = None
    hops: Step | None = None
    answers: Mapping[int, Intent] = field(default_factory=dict)


@dataclass(frozen=True)
class PlussView(View):
    BED: ClassVar = Bed.SHALLOW

    next_slots: tuple[int, ...] = ()
    steps: tuple[str, ...] = ()
    answer: str | None = None
    """What stands in the box that ends an open equation."""
    line: NumberLine | None = None


class PlussEffect(Enum):
    HOPS = auto()
