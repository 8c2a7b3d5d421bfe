"""Who is new and who has gone, and what is to become of them."""

from collections.abc import Callable
from enum import Enum, auto

from engine.store.class_rows import ClassPupil
from gui.classroom.list_draft import Changes, full_name
from gui.kit.controls import Choice
from gui.kit.i18n import tr, trn
from gui.kit.widgets import Part, label


class Gone(Enum):
    """What becomes of the pupils who are not on the new list."""

    LEAVE = auto()
    STAY = auto()
    ERASED = auto()


def changes_told(changes: Changes, fate: Gone, choose: Callable[[Gone], object]) -> list[Part]:
    def listed(pupils: list[ClassPupil]) -> str:
        return ", ".join(str(full_name(each)) for each in pupils)

    count = len(changes.listed) - len(changes.new)
    stay = trn(
        "{n} stays, and keeps games and level.",
        "{n} stay, and keep their games and levels.",
        count,
    )
    parts: list[Part] = [label(stay, 17)]
    if changes.respelt:
        pairs = ", ".join(f"{full_name(old)} → {full_name(new)}" for old, new in changes.respelt)
        parts.append(label(tr("Written another way: {names}", names=pairs), 17))
    if changes.new:
        parts.append(label(tr("New in the class: {names}", names=listed(changes.new)), 17, True))
    if changes.gone:
        options = {
            Gone.LEAVE: tr("Take off the list"),
            Gone.STAY: tr("Keep in the class"),
            Gone.ERASED: tr("Delete everywhere"),
        }
        outcome = {
            Gone.LEAVE: tr("Their names and answers stay in the games already played."),
            Gone.STAY: tr("They stay in the class, with their games and levels."),
            Gone.ERASED: tr("Their names and answers go from every game of the class."),
        }
        gone = tr("Not on the new list: {names}", names=listed(changes.gone))
        parts += [
            label(gone, 17, True),
            Choice(gone, options, fate, choose, 15),
            label(outcome[fate], 16, tone="soft"),
        ]
    return parts
