"""How long a game will take. The seconds are estimates for eight-year-olds, not measurements."""

from dataclasses import replace
from math import ceil

from engine.record import Record
from engine.rules import Rules

LESSON_MINUTES = 45

_PLAYING_MINUTES = 30
"""What is left of a lesson once the class has sat down, and before it packs up."""
_EVERYONE_SECONDS = 180
"""Four throws with time to write, and one child's picks worked through."""
_COMPUTER_SECONDS = 10
_REAL_DICE_SECONDS = 15
_OWN_TOTAL_SECONDS = 45
_SHORT_MINUTES = 15


def minutes(record: Record) -> int:
    """Rounded up: to five, or in a short game to one."""
    rules, people = record.rules, [player for player in record.players if not player.computer]
    everyone = record.lesson and record.lesson.everyone
    one_round = (
        sum(_EVERYONE_SECONDS if everyone else rules.turn_seconds(each.level) for each in people)
        + record.real_dice * _REAL_DICE_SECONDS * len(people)
        + _COMPUTER_SECONDS * (len(record.players) - len(people))
    )
    seconds = one_round * rules.rounds + record.own_totals * _OWN_TOTAL_SECONDS * len(people)
    whole = ceil(seconds / 60)
    return whole if whole < _SHORT_MINUTES else 5 * ceil(whole / 5)


def lengths(rules: Rules) -> list[Rules]:
    """The game at each of its lengths, shortest first."""
    values = rules.choices().get(rules.length_rule, ())
    each_length = [rules.with_rule(rules.length_rule, value) for value in values] or [rules]
    return sorted(each_length, key=lambda each: each.rounds)


def fitted(record: Record) -> Rules:
    """Its rules at the longest length that fits a lesson; or if none does, the shortest."""
    shortest, *longer = lengths(record.rules)
    fitting = [each for each in longer if minutes(replace(record, rules=each)) <= _PLAYING_MINUTES]
    return [shortest, *fitting][-1]
