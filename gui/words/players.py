"""Players, levels and skills, in words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.players import Level, Player, Skill
from gui.kit.i18n import in_every_language, tr

_SYLLABLE_START = re.compile("([bdfgkpt]r|[cpt]h|[bcdfghjklmnpqrstvwxz])[aeiouyåäöæøé]")
"""A consonant, or a pair that is never split, and then a vowel."""


def level_names() -> dict[Level, str]:
    """The levels that one pupil or team can have."""
    return {
        Level.SHOW: tr("Omkast does the sums"),
        Level.PAPER: tr("Step by step"),
        Level.HEAD: tr("Mental maths"),
    }


def skill_names() -> dict[Skill, str]:
    return {Skill.EASY: tr("Easy"), Skill.NORMAL: tr("Normal"), Skill.PERFECT: tr("Perfect")}


def troll_names() -> dict[Skill, str]:
    return {
        Skill.EASY: tr("Little Troll"),
        Skill.NORMAL: tr("Forest Troll"),
        Skill.PERFECT: tr("Troll King"),
    }


def animal_name(look: int) -> str:
    animals = (
        tr("Wolf"), tr("Fox"), tr("Owl"), tr("Moose"), tr("Seal"), tr("Bear"),
        tr("Hare"), tr("Eagle"), tr("Otter"), tr("Beaver"), tr("Whale"), tr("Squirrel"),
    )  # fmt: skip
    return animals[look % len(animals)]


def default_name(player: Player, seat: int) -> str:
    """What a player is called when nobody has typed a name."""
    if player.computer:
        return troll_names()[player.computer]
    return tr("Player {number}", number=seat + 1)


def default_number(name: str) -> int | None:
    """The number in a name such as Player 2, in any language. None for a name of one's own."""
    digits = re.search("[0-9]{1,4}$", name)
    number = int(digits[0]) if digits else 0
    return (
        number if number and name in in_every_language("Player {number}", number=number) else None
    )


def _is_troll_name(name: str) -> bool:
    """Whether Omkast gave the name, in whichever language it spoke at the time."""
    trolls = "Little Troll", "Forest Troll", "Troll King"
    return any(name in in_every_language(troll) for troll in trolls)


def with_trolls_renamed(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, with each troll's default name put into the current language."""
    return tuple(
        replace(player, name=default_name(player, seat))
        if player.computer and _is_troll_name(player.name)
        else player
        for seat, player in enumerate(players)
    )


def halves(name: str) -> list[str]:
    """Breaks a name into two lines at the space or hyphen nearest its middle, if it has one."""
    breaks = [at for at in range(2, len(name)) if name[at - 1] in " -"]
    if not breaks:
        return [name]
    at = _nearest_the_middle(name, breaks)
    return [name[:at].rstrip(), name[at:]]


def hyphenated(word: str) -> list[str]:
    """Breaks one word into two lines, before the syllable that begins nearest its middle."""
    syllables = [found.start() for found in _SYLLABLE_START.finditer(word) if found.start() > 1]
    at = _nearest_the_middle(word, syllables) if syllables else (len(word) + 1) // 2
    return [word[:at] + "-", word[at:]]


def _nearest_the_middle(text: str, positions: list[int]) -> int:
    return min(positions, key=lambda at: abs(at - len(text) / 2))
