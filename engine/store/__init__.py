"""The book of games: every move on disk before it is shown. No Qt and no clock."""

from engine.store.store import Store, latest_record

__all__ = ["Store", "latest_record"]
