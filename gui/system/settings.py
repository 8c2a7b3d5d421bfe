"""What Omkast remembers between evenings, apart from the games: a small JSON file."""

import contextlib
import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from engine import files
from engine.errors import Refusal

FILE = "settings.json"
VERSION = 1


@dataclass
class Settings:
    language: str = ""
    """Empty for the system's; the same goes for the theme."""
    theme: str = ""
    large_text: bool = False
    reduced_motion: bool = False
    calm: bool = False
    """No scenes: each stunt is only a line of text."""
    truth_only: bool = False
    muted: bool = False
    spoken: bool = False
    window: str = ""
    """Its size and place, as Qt saves them, in hexadecimal."""
    last_table: dict[str, Any] = field(default_factory=dict)
    """The last game set up on the start screen, as a record without moves."""
    picks: dict[str, Any] = field(default_factory=dict)
    """By game: its number of moves, and then the places of the dice picked since."""


def load_settings(folder: Path) -> Settings:
    """Whatever is missing or damaged takes its default."""
    settings = Settings()
    try:
        stored = json.loads(files.read_bytes(folder / FILE, megabytes=1))
    except (Refusal, ValueError, RecursionError):
        return settings
    for setting in fields(settings) if isinstance(stored, dict) else ():
        if type(stored.get(setting.name)) is type(getattr(settings, setting.name)):
            setattr(settings, setting.name, stored[setting.name])
    return settings


def save_settings(settings: Settings, folder: Path) -> None:
    text = json.dumps({"version": VERSION, **asdict(settings)}, indent=1)
    # If the folder cannot be written, the store says so; once is enough.
    with contextlib.suppress(Refusal):
        files.write_whole(folder / FILE, text.encode())
