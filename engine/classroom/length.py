"""How long a game will take. The seconds are estimates for eight-year-olds, not measurements."""

from dataclasses import replace
from math import ceil

from engine.players import Player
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
_TRAIL_MINUTES = 30
"""A lesson of the trail: 20 for its rounds and puzzles, and 10 to add up and finish the sheet."""


def minutes(record: Record) -> int:
    """How long the game takes, rounded up to five minutes, or in a short game to one."""
    if record.stop:
        return _TRAIL_MINUTES
    seconds = 0.0
    for player in record.players:
        seconds += record.rules.rounds * _turn_seconds(record, player)
        if record.own_totals and not player.computer:
            seconds += _OWN_TOTAL_SECONDS
    whole = ceil(seconds / 60)
    return whole if whole < _SHORT_MINUTES else 5 * ceil(whole / 5)


def _turn_seconds(record: Record, player: Player) -> float:
    if player.computer:
        return _COMPUTER_SECONDS
    typing = _REAL_DICE_SECONDS if record.real_dice else 0
    if record.lesson and record.lesson.everyone:
        return _EVERYONE_SECONDS + typing
    levels = [member.level or player.level for member in player.members] or [player.level]
    return sum(map(record.rules.turn_seconds, levels)) / len(levels) + typing


def lengths(rules: Rules) -> list[Rules]:
    """The game at each of its lengths, shortest first."""
    values = rules.choices().get(rules.length_rule, ())
    each_length = [rules.with_rule(rules.length_rule, value) for value in values] or [rules]
    return sorted(each_length, key=lambda each: each.rounds)


def longest_that_fits(record: Record) -> Rules:
    """The record's rules at the longest length that fits a lesson, or else at the shortest."""
    shortest, *longer = lengths(record.rules)
    fitting = [each for each in longer if minutes(replace(record, rules=each)) <= _PLAYING_MINUTES]
    return fitting[-1] if fitting else shortest
