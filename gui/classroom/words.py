"""The names that a class sees: those of its teams and its pupils."""

from engine.rosters import Name, short_names
from engine.store.class_rows import SchoolClass
from gui.kit.i18n import tr


def team_names() -> list[str]:
    return [
        tr("The Wolves"),
        tr("The Foxes"),
        tr("The Owls"),
        tr("The Moose"),
        tr("The Seals"),
        tr("The Bears"),
        tr("The Hares"),
        tr("The Eagles"),
        tr("The Otters"),
        tr("The Beavers"),
        tr("The Whales"),
        tr("The Squirrels"),
    ]


def pupil_names(school_class: SchoolClass) -> dict[str, str]:
    """Each pupil's id, and the short name that the class sees."""
    short = short_names([Name(each.given, each.family) for each in school_class.pupils])
    return {each.id: name for each, name in zip(school_class.pupils, short, strict=True)}
