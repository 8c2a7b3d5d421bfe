"""The settings in force: those that are saved, under the flags of this run."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from gui.kit.languages import LANGUAGES
from gui.system import appearance
from gui.system.appearance import Pace
from gui.system.settings import load_settings, save_settings


class Preferences(QObject):
    changed = Signal()

    def __init__(self, folder: Path, language: str | None, no_animation: bool) -> None:
        super().__init__()
        self.settings = load_settings(folder)
        self._folder, self._language, self._no_animation = folder, language, no_animation
        self._soon = QTimer(self, singleShot=True, interval=400)
        self._soon.timeout.connect(self._save)

    @property
    def language(self) -> str | None:
        """None for the system's."""
        saved = self.settings.language
        return self._language or (saved if saved in LANGUAGES else None)

    @property
    def pace(self) -> Pace:
        settings = self.settings
        reduced = appearance.motion_reduced(settings)
        return Pace(self._no_animation, reduced, settings.calm, settings.truth_only)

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
        """For what changes at every click, which must not wait for the disk."""
        self._soon.start()

    def flush(self) -> None:
        if self._soon.isActive():
            self._save()

    def _save(self) -> None:
        self._soon.stop()
        save_settings(self.settings, self._folder)
