"""What a button at the table can ask for, besides moves."""

from enum import Enum, auto


class Command(Enum):
    HURRY = auto()
    TRY_AGAIN = auto()
    UNDO = auto()
    EXPORT = auto()
    PLAY_AGAIN = auto()
    NEW_GAME = auto()
    REVIEW = auto()
    REPORT = auto()
    CLASSROOM = auto()
