"""Class lists as schools export them. Nothing but the pupils' names gets out of this package."""

from engine.rosters.changes import match_pupils
from engine.rosters.names import Name, masked, short_names
from engine.rosters.reading import ENDINGS, read_file, read_text
from engine.rosters.results import Answer, BadList, Doubt, Entry, Reading

__all__ = [
    "ENDINGS",
    "Answer",
    "BadList",
    "Doubt",
    "Entry",
    "Name",
    "Reading",
    "masked",
    "match_pupils",
    "read_file",
    "read_text",
    "short_names",
]
