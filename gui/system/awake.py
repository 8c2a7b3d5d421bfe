"""A class can think for longer than a laptop waits before it turns its screens off."""

from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QObject

from gui.kit.background import Background


class _Vigil(Thread):
    """wakepy may wait for the desktop, and must be left on the thread that entered it."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._begun, self._over, self._ended = Event(), Event(), Event()

    def run(self) -> None:
        # At worst the screen sleeps as it always has, which is not worth stopping a lesson for.
        with suppress(Exception):
            from wakepy import keep

            with keep.presenting(on_fail="pass"):
                self._begun.set()
                self._over.wait()
        self._begun.set()
        self._ended.set()

    def begin(self) -> None:
        self.start()
        self._begun.wait()

    def end(self) -> None:
        self._over.set()
        self._ended.wait()


class Awake(Background):
    """Each change is a job, so that the collector waits for the thread as it does for any job."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._vigil: _Vigil | None = None

    def keep(self, awake: bool) -> None:
        if self._vigil:
            self.run(self._vigil.end, lambda _: None)
        self._vigil = _Vigil() if awake else None
        if self._vigil:
            self.run(self._vigil.begin, lambda _: None)
