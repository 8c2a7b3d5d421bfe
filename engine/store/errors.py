"""What can go wrong with the saved games: the messages, and telling a bad disk from a bad file."""

import sqlite3
from pathlib import Path

from engine import files
from engine.errors import Cause, Refusal


class StoreProblem(Cause):
    NEWER = "the saved games are from a newer Omkast (database version {version})"
    NO_GAMES = "no game has been played yet"
    DAMAGED = "the saved games are damaged; open the window to recover what can be read"
    UNREADABLE = "the saved games cannot be read"
    NO_SUCH_GAME = "that game is no longer among the saved games"
    NO_SUCH_CLASS = "that class has been deleted"
    NO_SUCH_PUPIL = "that pupil has been deleted"
    STALE = "this was changed somewhere else in the meantime, so nothing was done"
    BAD_GAME = "this saved game is damaged: {reason}"
    UNWRITABLE = "the disk is full, or the folder {folder} cannot be written"
    LOCKED = "another program is using the saved games"
    NOT_CHANGED = "the change could not be saved: {reason}"
    UNSAVED = (
        "nothing can be saved just now: {reason}. You can play on and export the game; it is saved"
        " as soon as that is possible"
    )
    RECOVERED = (
        "the file of saved games was damaged. Games recovered: {games}. {missing}"
        " The damaged file is kept as {file}"
    )
    FILE_GONE = "the file of saved games was gone. Games recovered: {games}. {missing}"
    REPLACED = (
        "the folder {folder} was replaced while Omkast was open. You now see the games that are in"
        " it, and the game at the table is saved there too"
    )
    NOT_WIPED = (
        "what was deleted is gone from Omkast, but traces of it are still in the files: {reason}."
        " Omkast tries to remove them again at the next start"
    )
    NAME_LEFT = (
        "a name like this pupil’s is still in the class’s games, where it may be someone else’s."
        " Look under Former pupils, or search for it in History. Games where this is so: {games}"
    )


class Missing(Cause):
    """What a recovery could not bring back."""

    NOTHING = "Nothing is missing."
    MOVES = "{game} has lost its last moves: {lost} of {moves}."
    PERHAPS_MOVES = "{game} may have gone further than move {moves}."
    OLDER_CLASS = "The class {name} is as it was at {when}."
    MORE = "More games and classes that have lost something: {count}."
    GAMES = "Games lost altogether: {count}."
    CLASSES = "Classes lost altogether: {count}."
    DELETIONS = "A backup may bring back a deleted pupil without asking."
    """The list of which pupils have been deleted is partly lost."""
    CHANGES = "The latest moves or other changes are missing: {count}."
    SINCE = "What was played or changed after {when} may be missing."
    UNKNOWN = "There is no telling whether more is missing."


class WriteRefused(Refusal):
    """The disk would not take a change."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(StoreProblem.NOT_CHANGED, reason=reason)
        self.reason = reason


class Damaged(sqlite3.DatabaseError):
    """A file that SQLite accepts, but that is not what Omkast wrote."""


STORAGE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
"""All that a bad disk or file raises. SQLite's message may quote bytes that are not text, and a
damaged length may be taken for a row too large for memory."""


def disk_problem(fault: BaseException, folder: Path) -> Refusal | None:
    """What is wrong with the disk, or None if the fault is damage to the file, or a bug."""
    if isinstance(fault, Refusal):
        return fault
    if isinstance(fault, OSError):
        return Refusal(StoreProblem.UNWRITABLE, folder=folder)
    match getattr(fault, "sqlite_errorname", "").split("_"):
        case ["SQLITE", "FULL"]:
            return Refusal(files.FileProblem.DISK_FULL)
        case ["SQLITE", "BUSY" | "PROTOCOL", *_]:
            return Refusal(StoreProblem.LOCKED)
        case ["SQLITE", "CANTOPEN" | "IOERR" | "PERM" | "READONLY", *_]:
            return Refusal(StoreProblem.UNWRITABLE, folder=folder)
    return None
