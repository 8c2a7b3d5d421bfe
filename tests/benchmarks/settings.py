"""What the environment may ask of the benchmarks.

OMKAST_TINY=1 does a token amount of everything, which shows only that a benchmark still runs.
OMKAST_CLOCK=thread_time times frames and pauses by the CPU time of the window's thread. On a busy
machine that comes closest to what a quiet one would show, but it leaves out the disk and X server.
"""

import os
import time

TINY = bool(os.environ.get("OMKAST_TINY"))
CLOCK = getattr(time, os.environ.get("OMKAST_CLOCK", "perf_counter"))


def size(usual, tiny):
    return tiny if TINY else usual
