"""Players, levels and skills, in words."""

from functools import lru_cache

from engine.players import Level, Skill, told_apart
from engine.state import State
from gui.i18n import tr


def level_names() -> dict[Level, str]:
    """The levels that one pupil or team can have."""
    return {Level.SHOW: tr("Show"), Level.PAPER: tr("On paper"), Level.HEAD: tr("In the head")}


def skill_names() -> dict[Skill, str]:
    return {Skill.EASY: tr("Easy"), Skill.NORMAL: tr("Normal"), Skill.PERFECT: tr("Perfect")}


def names(state: State) -> list[str]:
    """What each seat is called, with namesakes numbered."""
    return _told_apart(tuple([seat.player.name for seat in state.seats]))


_told_apart = lru_cache(maxsize=4)(told_apart)
