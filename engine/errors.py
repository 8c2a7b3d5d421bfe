"""How the engine says no: with a code for programs and a plain sentence for people."""

from enum import Enum


class Cause(Enum):
    """A reason code. Its value is the English sentence, with `{fields}` for the details."""


class Refusal(Exception):
    """Input that Omkast will not take. Nothing has changed when one is raised."""

    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause.value.format(**details))
        self.cause = cause
        self.details = details


class Refusals(list[Refusal]):
    """Several refusals that are listed as one detail of a message."""

    def __str__(self) -> str:
        return " ".join(map(str, self))


class MalformedMove(Refusal):
    """Text that is no move at all."""


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid here."""


class Illegal(Cause):
    """Why the referee refuses a move, in any game. A game's own causes are in its `moves`."""

    GAME_OVER = "the game is over"
    OTHER_GAME = "this game has no such move"
    THROW_FIRST = "the dice have not been thrown yet"
    NO_THROWS_LEFT = "there are no throws left in this turn"
    THROW_ALL = "all five dice must be thrown"
    THROW_SOME = "at least one die must be thrown"
    MUST_THROW_AGAIN = "this turn needs {least} throws before the score is written"
    REAL_DICE_ONLY = "that is possible only with real dice"
    FINAL_TOO_LATE = "the final dice stand for the whole turn, and this turn has a throw already"
    FINAL_COUNT = "that is the wrong number of dice for this row"
    ANSWER_FIRST = "the sum must be answered first"
    NO_QUESTION = "no sum is waiting for an answer"
    NO_SUCH_PLAYER = "there is no player {number}"
    ALREADY_LEFT = "that player has already left"
    LAST_PLAYER = "the last player cannot leave"
    TABLE_FULL = "a game has at most {most} players"
    NOT_A_TEAM = "that player is not a team"
    NO_SUCH_MEMBER = "that pupil is not in the team"
    LAST_MEMBER = "the team has nobody else"
    NOBODY_LEFT = "all the players of this game have been deleted"
    BAD_ORDER = "the order must name every player once"
    ALREADY_LAST_ROUND = "this is already the last round"
    ROUNDS_OVER = "the last round has been played"
    NOT_TYPED_IN = "only dice that were typed in can be corrected"


def printable(text: str) -> str:
    """Makes text safe to quote in a message, since a terminal would obey a control character."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
