"""What the store may have to tell the user."""

from engine.errors import Cause


class StoreTrouble(Cause):
    NEWER = "the saved games are from a newer Omkast (database version {version})"
    NO_GAMES = "no game has been played yet"
    DAMAGED = "the saved games are damaged; open the window to recover what can be read"
    UNREADABLE = "the saved games cannot be read"
    NO_SUCH_GAME = "that game is no longer among the saved games"
    NO_SUCH_CLASS = "that class has been deleted"
    NO_SUCH_PUPIL = "that pupil has been deleted"
    STALE = "this was changed somewhere else in the meantime, so nothing was done"
    BAD_GAME = "this saved game is damaged: {reason}"
    UNSAVED = (
        "nothing can be saved just now: the disk is full, or the folder {folder} cannot be"
        " written. You can play on and export the game; it is saved as soon as that is possible"
    )
    RECOVERED = (
        "the file of saved games was damaged. Games recovered: {games}."
        " The damaged file is kept as {file}"
    )
