"""Sound effects. Without a sound device or its library, the game plays on in silence."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

import resources

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


def follow_output(listener: QObject, changed: Callable[[], None]) -> None:
    """Call `changed` when a loudspeaker comes or goes, as a projector's does with its cable.

    Qt's sounds and voices stay with the output that they were made for, so they must be made anew.
    """
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return
    if not listener.findChild(QMediaDevices):
        QMediaDevices(listener).audioOutputsChanged.connect(changed)


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.muted = False
        self._effects: dict[str, deque[QSoundEffect]] | None = None

    def prepare(self) -> None:
        """Load the sounds. That takes a tenth of a second and 20 MiB, so it waits for a move."""
        if self._effects is None and not self.muted:
            follow_output(self, self._reload)
            self._effects = self._load_effects()

    def play(self, name: str) -> None:
        """Play a sound. If it has variants, such as clap-a.wav and clap-b.wav, they take turns."""
        self.prepare()
        if self._effects and not self.muted:
            self._effects[name].rotate()
            self._effects[name][0].play()

    def _reload(self) -> None:
        for variants in (self._effects or {}).values():
            for effect in variants:
                effect.deleteLater()
        self._effects = None
        self.prepare()

    def _load_effects(self) -> "dict[str, deque[QSoundEffect]]":
        try:
            from PySide6.QtCore import QUrl
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return {}
        effects: dict[str, deque[QSoundEffect]] = {}
        if QMediaDevices.audioOutputs():
            for path in (resources.FOLDER / "sounds").glob("*.wav"):
                effect = QSoundEffect(self)
                effect.setVolume(0.6)  # Room for two at once.
                effect.setSource(QUrl.fromLocalFile(path))
                effects.setdefault(path.stem.partition("-")[0], deque()).append(effect)
        return effects
