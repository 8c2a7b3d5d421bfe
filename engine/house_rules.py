"""House rules are the fields of a game's rules class; each lists the values that it takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

Value = int | str


def house_rule(default: Value, choices: Sequence[Value]) -> Any:
    return field(default=default, metadata={"choices": choices})


@dataclass(frozen=True)
class HouseRules:
    @classmethod
    def choices(cls) -> dict[str, Sequence[Value]]:
        """Each record key, with the values that it takes."""
        return {rule.name: rule.metadata["choices"] for rule in fields(cls)}

    @property
    def changed(self) -> dict[str, Value]:
        """The rules that differ from the default."""
        return {
            rule.name: getattr(self, rule.name)
            for rule in fields(self)
            if getattr(self, rule.name) != rule.default
        }
