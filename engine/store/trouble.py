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
        "the file of saved games was damaged. Games recovered: {games}. {missing}"
        " The damaged file is kept as {file}"
    )
    FILE_GONE = "the file of saved games was gone. Games recovered: {games}. {missing}"
    REPLACED = (
        "the folder {folder} was replaced while Omkast was open. The games from before have been"
        " saved in it too"
    )
    UNSURE = (
        "a latecomer’s name fits both this pupil and a classmate, and the game does not say which"
        " of them it was. Those answers have been left. Games where this is so: {games}"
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
    CHANGES = "The latest moves or other changes are missing: {count}."
    SINCE = "What was played or changed after {when} may be missing."
    UNKNOWN = "There is no telling whether more is missing."
