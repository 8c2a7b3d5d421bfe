"""Players, levels and skills, in words."""

from engine.players import Level, Skill
from gui.kit.i18n import tr


def level_names() -> dict[Level, str]:
    """The levels that one pupil or team can have."""
    return {
        Level.SHOW: tr("Omkast does the sums"),
        Level.PAPER: tr("Step by step"),
        Level.HEAD: tr("Mental maths"),
    }


def skill_names() -> dict[Skill, str]:
    return {Skill.EASY: tr("Easy"), Skill.NORMAL: tr("Normal"), Skill.PERFECT: tr("Perfect")}


def skill_lines() -> dict[Skill, str]:
    return {
        Skill.EASY: tr("Often makes mistakes"),
        Skill.NORMAL: tr("Plays sensibly"),
        Skill.PERFECT: tr("Never makes a mistake"),
    }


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


def halves(name: str) -> list[str]:
    """A long name as two lines, broken at the space or hyphen nearest its middle, if it has one."""
    breaks = [at for at, letter in enumerate(name[:-1], 1) if letter in " -" and at > 1]
    at = min(breaks, key=lambda each: abs(each - len(name) / 2), default=0)
    return [name[:at].rstrip(), name[at:]] if at else [name]
