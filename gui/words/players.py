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


def halves(name: str) -> list[str]:
    """A long name as two lines, broken at the space or hyphen nearest its middle, if it has one."""
    breaks = [at for at, letter in enumerate(name[:-1], 1) if letter in " -" and at > 1]
    at = min(breaks, key=lambda each: abs(each - len(name) / 2), default=0)
    return [name[:at].rstrip(), name[at:]] if at else [name]
