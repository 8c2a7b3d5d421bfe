"""Frozen values, and changed copies of them."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")
KNOWN = "_known"
"""Where a value keeps what has been worked out from it. That does not hold for a changed copy."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`. That compiles six methods for each class, which for the sixty
    classes behind the first window would be a tenth of start-up."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # Or `dataclass` would work one out, slowly.
    made: Any = dataclass(init=False, repr=False, eq=False)(kind)
    compared = [each.name for each in fields(made) if each.compare]
    key = attrgetter(*compared) if compared else lambda _: ()

    def equals(self: T, other: object) -> Any:
        return key(self) == key(other) if type(other) is type(self) else NotImplemented

    made.__init__, made.__eq__, made.__hash__ = _Init(made), equals, lambda self: hash(key(self))
    made.__repr__, made.__setattr__, made.__delattr__ = _described, _refuse, _refuse
    return kind


class _Init:
    """Stands in for `__init__`, which is compiled when it is first wanted."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __get__(self, value: object, owner: type) -> Any:
        parameters, lines = ["self"], ["pass"]
        known: dict[str, Any] = {"_MISSING": MISSING, "_set": object.__setattr__}
        for each in fields(self._kind):
            name = given = each.name
            if each.default_factory is not MISSING:
                known[f"_new_{name}"] = each.default_factory
                given = f"_new_{name}() if {name} is _MISSING else {name}"
            known[f"_usual_{name}"] = each.default
            needed = each.default is MISSING and each.default_factory is MISSING
            parameters.append(name if needed else f"{name}=_usual_{name}")
            lines.append(f"_set(self, {name!r}, {given})")
        exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines)}", known)
        init = self._kind.__init__ = known["__init__"]
        init.__qualname__ = f"{self._kind.__qualname__}.__init__"
        return init.__get__(value, owner)


def _described(value: Any) -> str:
    parts = (f"{each.name}={getattr(value, each.name)!r}" for each in fields(value))
    return f"{type(value).__qualname__}({', '.join(parts)})"


def _refuse(value: object, name: str, *_: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name!r} of a {type(value).__name__}")


def but(value: T, **changes: object) -> T:
    """As `dataclasses.replace`, in a quarter of the time: a replay does little else."""
    copy = object.__new__(type(value))
    copy.__dict__.update(value.__dict__, **changes)
    copy.__dict__.pop(KNOWN, None)
    return copy
