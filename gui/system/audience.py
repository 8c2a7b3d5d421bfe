"""Who is looking at a screen, and so what it may show. Nothing else decides that."""

from enum import Enum, auto

from engine.sheet import Scoresheet


class Audience(Enum):
    PLAYERS = auto()
    """The laptop, with the projector off."""
    TEACHER = auto()
    """The laptop, while the class has a screen of its own."""
    CLASS = auto()
    """That screen."""
    EVERYONE = auto()
    """A screen that the class sees and someone works: the only one, or a smartboard."""

    @property
    def is_class(self) -> bool:
        """Whether the class sees this screen, so that everything on it must be large."""
        return self in (Audience.CLASS, Audience.EVERYONE)

    @property
    def has_controls(self) -> bool:
        return self is not Audience.CLASS

    @property
    def sees_answers(self) -> bool:
        """Whether it may see the answer to a sum that a pupil has yet to give."""
        return self is Audience.TEACHER

    def sees_totals(self, sheet: Scoresheet) -> bool:
        """Whether it may see the totals. They would give a hidden ranking away."""
        return not (self.is_class and sheet.hide_ranking)
