"""Keeps the screens on. A class can think for longer than a laptop waits to turn them off."""

from contextlib import suppress
from threading import Event, Thread


class Awake:
    def __init__(self) -> None:
        self._release = Event()

    def keep(self, awake: bool) -> None:
        """Start or stop keeping the screens on."""
        self._release.set()
        if awake:
            self._release = Event()
            Thread(target=_stay_awake_until, args=(self._release,), daemon=True).start()


def _stay_awake_until(release: Event) -> None:
    """Run on its own thread: wakepy may wait for the desktop, and must end where it began."""
    # At worst the screen sleeps as it always has, which is not worth stopping a lesson for.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
