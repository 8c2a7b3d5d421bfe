"""The controls that choose a game's house rules, wherever a game is set up."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.rules import Rules, Value
from gui.games.registry import ui_of
from gui.kit.controls import Choice, Stepper


def house_rule_controls(
    rules: Rules, change: Callable[[str, Value], object]
) -> Iterator[tuple[str, QWidget]]:
    """Each rule's question and its control. `change` is given the rule's key and its new value."""
    for key, values in rules.choices().items():
        question, answers = ui_of(rules).words.house_rules()[key]
        if isinstance(values, range):
            yield question, Stepper(question, getattr(rules, key), values, partial(change, key))
        else:
            yield question, Choice(question, answers, getattr(rules, key), partial(change, key))
