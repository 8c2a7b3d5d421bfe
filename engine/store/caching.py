"""Summaries on demand. A missing one is made with the database let go."""

from sqlite3 import Connection

from engine.errors import Refusal
from engine.progress import Progress
from engine.store import games, summaries
from engine.store.database import Database
from engine.store.saved import Saved
from engine.store.summaries import ILLEGIBLE, Summary


def summary_of(database: Database, id_: str, progress: Progress) -> Summary:
    """ILLEGIBLE if the game does not replay, or is gone."""

    def look(connection: Connection) -> Summary | Saved:
        head = games.head(connection, id_)
        if head is None:
            return ILLEGIBLE
        return summaries.read(connection, head.number) or games.whole(connection, head)

    found = database.read(look)
    if isinstance(found, Summary):
        return found
    try:
        record = found.record()
        summary = summaries.summarise(record, record.replay(progress))
    except Refusal:
        summary = ILLEGIBLE
    keep_summary(database, id_, (found.setup, found.chain), summary)
    return summary


def keep_summary(database: Database, id_: str, stamp: tuple[str, int], summary: Summary) -> None:
    """Unless the game has changed since `stamp`."""

    def change(connection: Connection) -> None:
        head = games.head(connection, id_)
        if head and head.stamp == stamp:
            summary.put(connection, head.number)

    database.write(change, cache=True)
