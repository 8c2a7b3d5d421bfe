"""Class lists as schools export them. Nothing but the pupils' names gets out of this package."""

from engine.rosters.names import Name, short_names
from engine.rosters.reading import Reading, read_file, read_text
from engine.rosters.tables import BadList

__all__ = ["BadList", "Name", "Reading", "read_file", "read_text", "short_names"]
