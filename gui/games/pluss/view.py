"""What Pluss og minus adds to a view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.questions import Step
from gui.table.view import Intent, View


@dataclass(frozen=True)
class NumberLine:
    marker: int | None = None
    hops: Step | None = None
    answers: Mapping[int, Intent] = field(default_factory=dict)


@dataclass(frozen=True)
class PlussView(View):
    next_slots: tuple[int, ...] = ()
    steps: tuple[str, ...] = ()
    answer: str | None = None
    """What stands in the box that ends an open equation."""
    line: NumberLine | None = None


class PlussEffect(Enum):
    HOPS = auto()
