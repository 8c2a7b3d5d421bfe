"""What the first throw needs is made while the players look at the table, between their presses."""

from PySide6.QtCore import QObject, QTimer

from gui.table.drawing import dice


def preload(owner: QObject) -> None:
    steps = dice.preload()

    def step() -> None:
        if next(steps, None) is not None:
            QTimer.singleShot(0, owner, step)

    QTimer.singleShot(0, owner, step)
