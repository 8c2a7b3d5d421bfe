"""How long a game will take. The seconds are estimates for eight-year-olds, not measurements."""

from math import ceil

from engine.record import Record

LESSON_MINUTES = 45

_COMPUTER_SECONDS = 10
_REAL_DICE_SECONDS = 15
_OWN_TOTAL_SECONDS = 45
_SHORT_MINUTES = 15


def turns(record: Record) -> int:
    return len(record.players) * record.rules.rounds


def minutes(record: Record) -> int:
    """Rounded up: to five, or in a short game to one."""
    rules, people = record.rules, [player for player in record.players if not player.computer]
    one_round = (
        sum(rules.turn_seconds(player.level) for player in people)
        + record.real_dice * _REAL_DICE_SECONDS * len(people)
        + _COMPUTER_SECONDS * (len(record.players) - len(people))
    )
    seconds = one_round * rules.rounds + record.own_totals * _OWN_TOTAL_SECONDS * len(people)
    whole = ceil(seconds / 60)
    return whole if whole < _SHORT_MINUTES else 5 * ceil(whole / 5)
