"""How long a game will take. The seconds are estimates for eight-year-olds, not measurements."""

from math import ceil

from engine.record import Record

LESSON_MINUTES = 45

_REAL_DICE_SECONDS = 15
_OWN_TOTAL_SECONDS = 45


def turns(record: Record) -> int:
    return len(record.players) * record.rules.rounds


def minutes(record: Record) -> int:
    """Rounded up to five."""
    one_round = sum(record.rules.turn_seconds(player.level) for player in record.players)
    seconds = (
        one_round * record.rules.rounds
        + record.real_dice * _REAL_DICE_SECONDS * turns(record)
        + record.own_totals * _OWN_TOTAL_SECONDS * len(record.players)
    )
    return 5 * ceil(seconds / 60 / 5)
