"""Medals and their hats, in words."""

from engine.medals import CUP_POINTS_FOR_PLAYING, CUP_POINTS_FOR_WINNING, Hat, Medal
from gui.kit.i18n import tr
from gui.words.game import GameWords
from gui.words.players import troll_names
from gui.words.sums import points


def medal_task(medal: Medal, words: GameWords | None) -> str:
    """What a medal is for. `words` are those of its game, if it has one."""
    tasks = {
        "first-game": tr("Play a whole game"),
        "ten-games": tr("Play {count} games", count=medal.needs),
        "comeback": tr("Be last half-way, and still win"),
        "twenty-sums": tr("Get {count} sums right at the first try", count=medal.needs),
    }
    tasks["hundred-sums"] = tasks["twenty-sums"]
    if words:
        tasks |= words.medal_tasks(troll_names()[medal.troll] if medal.troll else "")
    return tasks[medal.kind]


def hat_names() -> dict[Hat, str]:
    return {
        Hat.NONE: tr("No hat"),
        Hat.PARTY: tr("Party hat"),
        Hat.SCHOLAR: tr("Professor’s hat"),
        Hat.VIKING: tr("Viking helmet"),
        Hat.CROWN: tr("Crown"),
        Hat.WIZARD: tr("Wizard’s hat"),
        Hat.PIRATE: tr("Pirate hat"),
        Hat.TOP: tr("Top hat"),
        Hat.MINER: tr("Miner’s helmet"),
        Hat.ARCHER: tr("Archer’s hat"),
    }


def cup_rule(between: str = " ") -> str:
    playing = tr("Play a game: {points}.", points=points(CUP_POINTS_FOR_PLAYING))
    winning = tr("Win it: {points}.", points=points(CUP_POINTS_FOR_WINNING))
    return playing + between + winning
