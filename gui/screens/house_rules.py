"""The controls that choose a game's house rules, wherever a game is set up."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.classroom.length import minutes
from engine.record import Record
from engine.rules import Rules, Value
from gui.games.registry import ui_of
from gui.kit.controls import Choice, Stepper
from gui.kit.i18n import tr

Change = Callable[[str, Value], object]
"""A callback that is given the rule's key and its new value."""


def house_rule_controls(rules: Rules, change: Change) -> Iterator[tuple[str, QWidget]]:
    """Each rule's question and its control, but for the one that `length_controls` has."""
    if goals := ui_of(rules).words.goals():
        yield tr("What is the goal?"), _goal_choice(rules, goals, change)
    for key, (question, answers) in ui_of(rules).words.house_rules().items():
        values = rules.choices()[key]
        if isinstance(values, range):
            yield question, Stepper(question, getattr(rules, key), values, partial(change, key))
        elif key != rules.length_rule:
            yield question, Choice(question, answers, getattr(rules, key), partial(change, key))


def _goal_choice(rules: Rules, goals: Mapping[str, Mapping[str, Value]], change: Change) -> Choice:
    def choose(name: str) -> None:
        for key, value in goals[name].items():
            change(key, value)

    chosen = ui_of(rules).words.chosen_goal(rules)
    return Choice(tr("What is the goal?"), {name: name for name in goals}, chosen, choose)


def length_controls(table: Record, change: Change) -> list[QWidget]:
    """The choice of the game's length, with the minutes for `table`. Empty if there is none."""
    rules, key = table.rules, table.rules.length_rule
    if not key:
        return []
    question, answers = ui_of(rules).words.house_rules()[key]
    notes = {
        value: tr("about {n} min", n=minutes(replace(table, rules=rules.with_rule(key, value))))
        for value in answers
    }
    return [Choice(question, answers, getattr(rules, key), partial(change, key), 16, notes)]


def folded_rules(rules: Rules) -> list[str]:
    """Words the changed house rules, for when their controls are folded away."""
    if key := rules.length_rule:
        rules = rules.with_rule(key, getattr(type(rules)(), key))
    return ui_of(rules).words.active_rules(rules)
