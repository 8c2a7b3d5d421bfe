"""`omkast names`: the pupils in a class list, and nothing else that it holds."""

import argparse
import sys
from pathlib import Path

from engine.rosters import ENDINGS, Doubt, Reading, read_file
from gui.commands.arguments import BadInput, Parser, about


def configure(parser: Parser) -> None:
    parser.add_argument("list", type=Path, metavar="LIST", help=", ".join(ENDINGS))
    parser.add_argument(
        "--pick", type=int, metavar="N", help="which reading to take, when the list is ambiguous"
    )


def run(args: argparse.Namespace) -> None:
    with about(args.list):
        readings = read_file(args.list)
    if args.pick is None and len(readings) > 1:
        raise BadInput(f"{args.list}: {_question(readings)}")
    pick = 1 if args.pick is None else args.pick
    if not 1 <= pick <= len(readings):
        raise BadInput(f"{args.list}: --pick takes 1 to {len(readings)} for this list")
    reading = readings[pick - 1]
    if any(answer.doubt is Doubt.LOST for answer in reading.answers):
        print(f"omkast: {args.list}: {Doubt.LOST.value}", file=sys.stderr)
    print("\n".join(map(str, reading.names)))


def _question(readings: list[Reading]) -> str:
    """The message that lists an ambiguous list's readings, each with its `--pick`."""
    doubts = dict.fromkeys(answer.doubt.value for each in readings for answer in each.answers)
    choices = "; ".join(
        f"--pick {number} for "
        + ", ".join(answer.option.value.format(detail=answer.detail) for answer in each.answers)
        + f" ({len(each.names)} {'names' if len(each.names) > 1 else 'name'})"
        for number, each in enumerate(readings, 1)
    )
    return f"the list is ambiguous: {', and '.join(doubts)}. Use {choices}"
