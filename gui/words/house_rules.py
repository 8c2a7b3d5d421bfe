"""The house rules, in words."""

from typing import NamedTuple

from engine.house_rules import Value
from engine.state import Rules
from gui.kit.i18n import tr, trn


class RuleWords(NamedTuple):
    question: str
    answers: dict[Value, str]
    """Each stands by itself in the list of active rules. A range of numbers has none."""


def rule_words(key: str) -> RuleWords:
    return {
        "whomp": RuleWords(
            tr("What are three or more threes worth in Whomp?"),
            {"sum": tr("Whomp counts the sum"), "triple": tr("Whomp counts triple")},
        ),
        "floor_die": RuleWords(
            tr("May Spel’s floor die be thrown again?"),
            {"pick-up": tr("The floor die may be picked up"), "stays": tr("The floor die stays")},
        ),
        "bwap": RuleWords(
            tr("When does a five spoil Bwap?"),
            {
                "final": tr("A five at the end spoils Bwap"),
                "rerolls": tr("A five in a reroll spoils Bwap too"),
            },
        ),
        "gluten_twenty": RuleWords(
            tr("What is exactly 20 worth in Uggle-Gluten?"),
            {1: tr("Uggle-Gluten: 20 gives 1"), 40: tr("Uggle-Gluten: 20 gives 40")},
        ),
        "crazy_reroll": RuleWords(
            tr("Must you reroll on the last row, Crazy?"),
            {"required": tr("Crazy needs a reroll"), "optional": tr("Crazy needs no reroll")},
        ),
        "rounds": RuleWords(tr("Rounds"), {}),
        "winner": RuleWords(
            tr("Who wins?"),
            {"highest": tr("Highest total wins"), "lowest": tr("Lowest total wins")},
        ),
    }[key]


def active_rules(rules: Rules) -> list[str]:
    """A phrase for each house rule that differs from the default."""
    return [
        rule_words(key).answers.get(value) or trn("{n} round", "{n} rounds", int(value))
        for key, value in rules.changed.items()
    ]


def rules_line(rules: Rules) -> str:
    active = active_rules(rules)
    return tr("House rules: {rules}", rules=" · ".join(active)) if active else tr("Standard rules")
