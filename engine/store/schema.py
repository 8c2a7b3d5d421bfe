"""The tables: what each version adds to the one before. A released text never changes.

games      a game's id, its class, and its record without the moves
moves      a move's text, perhaps a tab and a pupil's id, and the CRC-32 of all moves so far
activity   a game's number of moves and their checksum, what the start screen shows, and a counter
           that finds the latest game even if the clock was put back
classes    a class's name, pupils and lesson choices
people     by folded name: the animal and the sums that someone has chosen, whether they are
           hidden, and whose name it has become
deleted    the id of each deleted game, class and pupil
ledger     how many changes, games, classes and deletions there are, and whether a deletion is
           still to be wiped
summaries, results and faces are caches for the history, the medals and the report.
"""

from sqlite3 import Connection

from engine.errors import Refusal
from engine.store.errors import Damaged, StoreProblem

APPLICATION = int.from_bytes(b"Omka")

_FIRST = """
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, class_id TEXT, setup TEXT NOT NULL
);
CREATE INDEX games_by_class ON games (class_id) WHERE class_id IS NOT NULL;
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE activity (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    played TEXT NOT NULL, recency INTEGER NOT NULL, finished INTEGER NOT NULL
);
CREATE INDEX activity_by_recency ON activity (recency, played);
CREATE INDEX unfinished_by_recency ON activity (recency, played) WHERE NOT finished;
CREATE TABLE classes (id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, pupils TEXT NOT NULL);

CREATE TABLE summaries (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL, search TEXT NOT NULL, entry TEXT NOT NULL
);
CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    variant TEXT NOT NULL, person TEXT NOT NULL, date TEXT NOT NULL,
    name TEXT NOT NULL, look INTEGER NOT NULL, total INTEGER NOT NULL, won INTEGER NOT NULL,
    rewound INTEGER NOT NULL, points TEXT NOT NULL,
    PRIMARY KEY (variant, person, date, game)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game, total);
CREATE TABLE faces (
    game INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE, real_dice INTEGER NOT NULL,
    ones INTEGER, twos INTEGER, threes INTEGER, fours INTEGER, fives INTEGER, sixes INTEGER,
    PRIMARY KEY (game, real_dice)
) WITHOUT ROWID;
"""

_SECOND = """
ALTER TABLE games ADD checksum INTEGER;
ALTER TABLE moves ADD chain INTEGER;
ALTER TABLE activity ADD moves INTEGER;
ALTER TABLE activity ADD chain INTEGER;
ALTER TABLE activity ADD begun INTEGER;
ALTER TABLE activity ADD glance TEXT;
ALTER TABLE activity ADD checksum INTEGER;
ALTER TABLE classes ADD choices TEXT;
ALTER TABLE classes ADD checksum INTEGER;
DELETE FROM summaries;
ALTER TABLE summaries ADD answers TEXT;
ALTER TABLE summaries ADD checksum INTEGER;
CREATE TABLE deleted (
    kind TEXT NOT NULL, id TEXT NOT NULL, checksum INTEGER, PRIMARY KEY (kind, id)
) WITHOUT ROWID;
CREATE TABLE ledger (
    changes INTEGER, games INTEGER, classes INTEGER, deleted INTEGER, traces INTEGER,
    checksum INTEGER
);
"""

_THIRD = """
CREATE TABLE people (id TEXT PRIMARY KEY, note TEXT NOT NULL, checksum INTEGER) WITHOUT ROWID;
DELETE FROM summaries WHERE game IN (SELECT game FROM results);
ALTER TABLE results ADD medals TEXT;
"""

STEPS = (_FIRST, _SECOND, _THIRD)
VERSION = len(STEPS)


def version_of(connection: Connection) -> int:
    """The database's version, or 0 if it is blank. Raises for a newer or a foreign one."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application == APPLICATION and version > VERSION:
        raise Refusal(StoreProblem.NEWER, version=version)
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()
    is_blank = (application, version, tables) == (0, 0, 0)
    is_ours = application == APPLICATION and version > 0 and tables > 0
    if not (is_blank or is_ours):
        raise Damaged
    return int(version)
