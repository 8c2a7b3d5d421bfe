"""Class lists as schools export them. Nothing but the pupils' names gets out of this package."""

from engine.rosters.changes import staying
from engine.rosters.names import Name, short_names, veiled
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
    "read_file",
    "read_text",
    "short_names",
    "staying",
    "veiled",
]
