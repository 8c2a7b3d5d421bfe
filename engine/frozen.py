"""Frozen values, and changed copies of them."""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from inspect import Parameter, Signature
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
    names = [each.name for each in fields(made)]
    defaults = {each.name: each.default for each in fields(made)}
    factories = {f.name: f.default_factory for f in fields(made) if f.default_factory != MISSING}
    needed = {name for name in names if defaults[name] is MISSING and name not in factories}
    compared = [each.name for each in fields(made) if each.compare]
    key = attrgetter(*compared) if compared else lambda _: ()

    def fill(self: T, /, *values: object, **named: object) -> None:
        given = dict(zip(names, values, strict=False), **named)
        own = self.__dict__
        own.update(defaults, **given)
        surplus = len(given) < len(values) + len(named) or len(own) > len(names)
        if surplus or not needed <= given.keys():
            raise TypeError(f"{kind.__name__} takes {', '.join(names) or 'nothing'}")
        for name, factory in factories.items():
            if name not in given:
                own[name] = factory()

    def equals(self: T, other: object) -> Any:
        return key(self) == key(other) if type(other) is type(self) else NotImplemented

    made.__init__, made.__eq__, made.__hash__ = fill, equals, lambda self: hash(key(self))
    made.__repr__, made.__setattr__, made.__delattr__ = _described, _refuse, _refuse
    made.__signature__ = _Signature()
    return kind


class _Signature:
    """For `help` and `inspect`, worked out when they ask."""

    def __get__(self, _: object, kind: Any) -> Signature:
        return Signature(list(map(_parameter, fields(kind))))


def _parameter(of: Field[Any]) -> Parameter:
    needed = of.default is MISSING and of.default_factory is MISSING
    default = Parameter.empty if needed else of.default
    return Parameter(of.name, Parameter.POSITIONAL_OR_KEYWORD, default=default, annotation=of.type)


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
