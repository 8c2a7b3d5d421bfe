"""`omkast simulate`: a computer player's mean over many solo games."""

import argparse
import json
import math
import secrets
import sys
import time
from collections.abc import Iterator

from engine.games import GAMES
from engine.players import Skill
from engine.solver.simulation import SEEDS, solo_totals
from gui.commands.arguments import Parser

MOST_GAMES = 100_000_000
QUIET_SECONDS = 1.0
"""A run that is over sooner shows no progress bar."""
REDRAW_SECONDS = 0.2
BAR_WIDTH = 30


def configure(parser: Parser) -> None:
    parser.add_argument("--game", required=True, choices=list(GAMES), help="which game")
    parser.add_argument("--games", required=True, type=_count, metavar="N", help="how many games")
    parser.add_argument(
        "--level",
        choices=[skill.value for skill in Skill],
        default=Skill.PERFECT.value,
        help="how well the troll plays (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same games")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    rules, games = GAMES[args.game](), args.games
    seed = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    totals = solo_totals(rules, Skill(args.level), seed)
    # Running sums, since a hundred million totals would not fit in memory.
    points = squares = 0
    for _, total in zip(_with_progress(games), totals, strict=False):
        points += total
        squares += total * total
    mean = points / games
    stdev = math.sqrt((games * squares - points * points) / (games * max(games - 1, 1)))
    if args.json:
        data = {"games": games, "mean": mean, "stdev": stdev, "level": args.level, "seed": seed}
        print(json.dumps(data, indent=1))
    else:
        print(f"{rules.title}, {args.level}, seed {seed}")
        print(f"Games: {games}\nMean: {mean:.2f}\nStandard deviation: {stdev:.2f}")


def _count(text: str) -> int:
    try:
        games = int(text)
    except ValueError:
        games = 0
    if not 1 <= games <= MOST_GAMES:
        raise argparse.ArgumentTypeError(f"a whole number from 1 to {MOST_GAMES} is needed")
    return games


def _with_progress(games: int) -> Iterator[int]:
    """Count the games. A terminal gets one bar, redrawn; a log gets a line for each tenth."""
    terminal = bool(sys.stderr and sys.stderr.isatty())
    due, tenth, line = time.monotonic() + QUIET_SECONDS, 0, ""
    try:
        for done in range(games):
            if time.monotonic() >= due and (terminal or done * 10 // games > tenth):
                due, tenth = time.monotonic() + REDRAW_SECONDS, done * 10 // games
                line = f"[{'#' * (BAR_WIDTH * done // games):.<{BAR_WIDTH}}] {done}/{games}"
                print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
            yield done
    finally:
        if terminal and line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
