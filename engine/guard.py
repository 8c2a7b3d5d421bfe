"""Reads a file in a process of its own, which is ended if it takes too much time or memory.

A tiny file can unfold to gigabytes inside any library, and a thread can neither be stopped nor
crash alone. The process is watched from outside, since macOS enforces no limit on memory.
"""

import contextlib
import multiprocessing
import os
from collections.abc import Callable
from typing import Any, TypeVar

from engine.errors import Refusal
from engine.files import MEGABYTE, FileProblem

T = TypeVar("T")
MOST_SECONDS = 3.0
"""Of processor time, so that a busy computer refuses no ordinary file."""
MOST_MEGABYTES = 250
_SECONDS_BETWEEN_LOOKS = 0.005


def guarded(read: Callable[[bytes], T], data: bytes) -> T:
    """Return `read(data)`, or raise its Refusal. `read` and its result must be picklable."""
    import psutil

    context = multiprocessing.get_context("spawn")  # A fork would copy the window and its threads.
    ours, theirs = context.Pipe()
    reader = context.Process(target=_answer, args=(read, theirs), daemon=True)
    reader.start()
    theirs.close()
    try:
        # A reader that has crashed shows as one of these.
        with ours, contextlib.suppress(EOFError, OSError, psutil.Error):
            watched = psutil.Process(reader.pid)
            begun = sum(watched.cpu_times()[:2])  # Nearly 0, but Wine gives our own time here.
            ours.send_bytes(data)
            while not ours.poll(_SECONDS_BETWEEN_LOOKS):
                seconds, size = sum(watched.cpu_times()[:2]) - begun, watched.memory_info().rss
                if seconds > MOST_SECONDS or size > MOST_MEGABYTES * MEGABYTE:
                    raise Refusal(FileProblem.UNFOLDS)
            result: T
            result, cause, details = ours.recv()
            if cause:
                raise Refusal(cause, **details)
            return result
        raise Refusal(FileProblem.UNFOLDS)
    finally:
        reader.kill()
        reader.join()


def _answer(read: Callable[[bytes], object], pipe: Any) -> None:
    """Run in the reader's process: send back the result, or the parts of the Refusal."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # A library's last words may quote the file.
    try:
        pipe.send((read(pipe.recv_bytes()), None, {}))
    except Refusal as refusal:
        pipe.send((None, refusal.cause, refusal.details))
    pipe.poll(None)  # Stay until the answer is taken, or a look could find nobody there.
