"""The random player: it hovers, clicks, drags, scrolls and types all over the real window.

    python -m tests.random_player --seed 1 --steps 200000
    python -m tests.random_player --replay steps.txt

Each fault is printed once, with a short list of steps that repeats it. Save that list to replay it.
"""

import argparse
import faulthandler
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tests import headless  # noqa: F401
from tests.gui_modules import page_names
from tests.random_player.computer import Computer
from tests.random_player.hand import Step
from tests.random_player.openings import opening
from tests.random_player.player import RandomPlayer

OPENINGS_FOR_A_SEED = 1_000_000


def play(player, seed, steps, sitting_length):
    """Returns whether a fault was found."""
    faults, taken, number = Counter(), 0, seed * OPENINGS_FOR_A_SEED
    while taken < steps:
        start = opening(number)
        sitting, fault = player.play(start, min(sitting_length, steps - taken))
        taken += max(1, len(sitting))
        number += 1
        if fault:
            if fault.kind not in faults:
                print(f"\nAfter {taken} steps: {fault.kind}\n{fault.details}", flush=True)
                print_steps(start, player.shortened(start, sitting, fault))
            faults[fault.kind] += 1
        if number % 50 == 0:
            print(f"{taken} steps so far", file=sys.stderr, flush=True)
    print(f"\n{taken} steps, {taken / time.process_time():.0f} for each second of CPU")
    print("Steps on each:", ", ".join(f"{name} {n}" for name, n in player.steps_on.most_common()))
    print("Never reached:", ", ".join(sorted(page_names() - set(player.steps_on))) or "none")
    print("Faults:", ", ".join(f"{kind} ({n})" for kind, n in faults.items()) or "none")
    return len(faults) > 0


def print_steps(start, steps):
    print(f"# {start}", Step("begin", (start.seed,)), *steps, sep="\n", flush=True)


def replay(player, path):
    lines = [line.strip() for line in path.read_text("utf-8").splitlines()]
    begin, *steps = (Step.read(line) for line in lines if line and not line.startswith("#"))
    fault = player.replay(opening(*begin.arguments), steps)
    print(f"{fault.kind}\n{fault.details}" if fault else "No fault.")
    return fault is not None


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--sitting", type=int, default=200, help="steps before it starts afresh")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="a list that a fault printed")
    args = parser.parse_args()
    sys.stdout.reconfigure(encoding="utf-8")
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as folder:
        player = RandomPlayer(Computer(Path(folder)), args.seed)
        try:
            if args.replay:
                return replay(player, args.replay)
            return play(player, args.seed, args.steps, args.sitting)
        except Exception:  # The player's own. `sys.excepthook` would take it for the program's.
            traceback.print_exc()
            return True


if __name__ == "__main__":
    sys.exit(1 if main() else 0)
