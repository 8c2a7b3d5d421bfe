"""The card beside the mountain, which says what a lesson is about."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from engine.classroom import length
from engine.games import TRAIL
from engine.record import Record
from gui.games.registry import TRAIL_UI
from gui.kit.controls import Button
from gui.kit.i18n import tr
from gui.kit.widgets import Card, Picture, column, label


def stop_card(lesson: Record, is_done: bool, *buttons: Button) -> Card:
    """The words and the picture of a lesson of the trail, over buttons that fill the width."""
    number = lesson.stop
    assert number
    words = TRAIL_UI.words(number)
    which = tr("Lesson {number} of {count}", number=number, count=len(TRAIL))
    note = tr("Played") if is_done else tr("about {n} min", n=length.minutes(lesson))
    return Card(
        label(f"{which} · {note}", 16, tone="soft"),
        label(words.title, 30, bold=True),
        label(words.pitch, 18),
        None,
        Picture(partial(TRAIL_UI.draw_example, number=number), "", 104),
        None,
        label(tr("Ask the class"), 18, bold=True),
        column(*(label(question, 17, tone="soft") for question in words.questions), gap=9),
        None,
        *map(widened, buttons),
        padding=18,
        gap=5,
    )


def widened(button: Button) -> Button:
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button
