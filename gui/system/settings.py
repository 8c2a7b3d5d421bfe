"""What Omkast remembers apart from the games: a small JSON file, and the settings in force."""

import contextlib
import json
import re
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine import files
from engine.errors import Refusal
from gui.kit.languages import LANGUAGES
from gui.system import appearance
from gui.system.appearance import Pace

FILE = "settings.json"
VERSION = 1
CODE_LENGTH = 4


@dataclass
class Settings:
    language: str = ""
    """Empty for the system's; the same goes for the theme."""
    theme: str = ""
    large_text: bool = False
    less_movement: str = ""
    """Either "on" or "off", or empty to follow the system."""
    calm: bool = False
    """No scenes: each stunt is only a line of text."""
    truth_only: bool = False
    """Nobody may fib about the dice to a blindfolded player."""
    ask_below_zero: bool = False
    """Without it, a sum that goes below zero is shown to the pupils and not asked."""
    muted: bool = False
    spoken: bool = False
    """The game is read aloud in the system's voice."""
    cover_code: str = ""
    """The digits that uncover the teacher's pages. Empty if one press is enough."""
    window: str = ""
    """Its size and place, as Qt saves them, in hexadecimal."""
    last_table: dict[str, Any] = field(default_factory=dict)
    """The last game set up on the start screen, as a record without moves."""
    picks: dict[str, Any] = field(default_factory=dict)
    """By game: its number of moves, and then the places of the dice picked since."""


def load_settings(folder: Path) -> Settings:
    """Read the settings. Whatever is missing or damaged takes its default."""
    settings = Settings()
    try:
        stored = json.loads(files.read_bytes(folder / FILE, megabytes=1))
    except (Refusal, ValueError, RecursionError):
        return settings
    if not isinstance(stored, dict):
        return settings
    if stored.get("reduced_motion") is True:  # Omkast 1 and 2 had a plain switch.
        settings.less_movement = "on"
    for setting in fields(settings):
        if type(stored.get(setting.name)) is type(getattr(settings, setting.name)):
            setattr(settings, setting.name, stored[setting.name])
    return settings


def save_settings(settings: Settings, folder: Path) -> None:
    text = json.dumps({"version": VERSION, **asdict(settings)}, indent=1)
    # If the folder cannot be written, the store says so; once is enough.
    with contextlib.suppress(Refusal):
        files.write_whole(folder / FILE, text.encode())


class Preferences(QObject):
    """The settings in force: the stored ones, unless the command line overrides them."""

    changed = Signal()

    def __init__(self, folder: Path, language: str | None, no_animation: bool) -> None:
        super().__init__()
        self.settings = load_settings(folder)
        self._folder, self._language, self._no_animation = folder, language, no_animation
        self._save_timer = QTimer(self, singleShot=True, interval=400)
        self._save_timer.timeout.connect(self._save)

    @property
    def language(self) -> str | None:
        """The language's code, or None for the system's language."""
        saved = self.settings.language
        return self._language or (saved if saved in LANGUAGES else None)

    @property
    def cover_code(self) -> str:
        """The code, or "" if none is set. One that the pad could not type counts as none."""
        code = self.settings.cover_code
        return code if re.fullmatch("[0-9]" * CODE_LENGTH, code) else ""

    @property
    def pace(self) -> Pace:
        settings = self.settings
        chosen = settings.less_movement
        reduced = chosen == "on" if chosen else appearance.system_reduces_motion()
        return Pace(
            self._no_animation, reduced, settings.calm, settings.truth_only, settings.ask_below_zero
        )

    @property
    def animated(self) -> bool:
        return not (self.pace.instant or self.pace.reduced_motion)

    def change(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.settings, name, value)
        if "language" in changes:
            self._language = None
        self._save()
        self.changed.emit()

    def remember(self, window: str) -> None:
        self.settings.window = window
        self._save()

    def save_soon(self) -> None:
        """Save in a moment. This is for what changes at every click, and cannot wait for a disk."""
        self._save_timer.start()

    def flush(self) -> None:
        if self._save_timer.isActive():
            self._save()

    def _save(self) -> None:
        self._save_timer.stop()
        save_settings(self.settings, self._folder)
