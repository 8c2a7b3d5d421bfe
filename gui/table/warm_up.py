"""What the first throw needs is made while the players look at the table, between their presses."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from engine.dice import PLACES
from gui.table import paths
from gui.table.drawing import dice


def _steps() -> Iterator[object]:
    yield from dice.warm_up()
    yield from (paths.stock(bed, place + 1) for bed in paths.Bed for place in PLACES)


def warm_up(owner: QObject) -> None:
    steps = _steps()

    def step() -> None:
        if next(steps, None) is not None:
            QTimer.singleShot(0, owner, step)

    QTimer.singleShot(0, owner, step)
