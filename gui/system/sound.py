"""Sound effects. Without a sound device or its library, the game plays on in silence."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

import resources

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.muted = False
        self._effects: dict[str, QSoundEffect] | None = None

    def prepare(self) -> None:
        """Load the sounds. That takes a tenth of a second and 20 MiB, so it waits for a move."""
        if self._effects is None and not self.muted:
            self._effects = self._load_effects()

    def play(self, name: str) -> None:
        self.prepare()
        if self._effects and not self.muted:
            self._effects[name].play()

    def _load_effects(self) -> "dict[str, QSoundEffect]":
        try:
            from PySide6.QtCore import QUrl
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return {}
        effects = {}
        if QMediaDevices.audioOutputs():
            for path in (resources.FOLDER / "sounds").glob("*.wav"):
                effects[path.stem] = QSoundEffect(self)
                effects[path.stem].setVolume(0.6)  # Room for two at once.
                effects[path.stem].setSource(QUrl.fromLocalFile(path))
        return effects
