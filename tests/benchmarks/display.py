"""A virtual X display whose pixels can be watched, so that any program is timed the same way."""

import contextlib
import mmap
import os
import subprocess
import tempfile
import time
from pathlib import Path


class Display:
    def __init__(self, width, height):
        self.width, self.height = width, height

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        screen = ["-screen", "0", f"{self.width}x{self.height}x24", "-fbdir", self._folder.name]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        name = ":" + self._server.stdout.readline().decode().strip()
        self.env = os.environ | {"DISPLAY": name, "QT_QPA_PLATFORM": "xcb"}
        with Path(self._folder.name, "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.wait()
        self._folder.cleanup()

    def painted(self):
        """Something other than black lies along a few lines near the top."""
        start = len(self._pixels) - self.width * self.height * 4
        rows = (
            self._pixels[start + y * self.width * 4 : start + (y + 1) * self.width * 4]
            for y in (100, 200, 300)
        )
        return any(row[1::4].strip(b"\0") for row in rows)

    @contextlib.contextmanager
    def running(self, command):
        """Yields the process, and the seconds from its start to its first pixels."""
        while self.painted():
            time.sleep(0.01)
        began = time.perf_counter()
        process = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        try:
            while not self.painted():
                assert process.poll() is None, command
                assert time.perf_counter() - began < 60, command
                time.sleep(0.001)
            yield process, time.perf_counter() - began
        finally:
            process.kill()
            process.wait()
