"""`omkast names`: the pupils in a class list, and nothing else that it holds."""

import argparse
from pathlib import Path

from engine.rosters import Reading, read_file
from gui.commands.arguments import BadInput, Parser, about


def configure(parser: Parser) -> None:
    parser.add_argument("list", type=Path, metavar="LIST", help=".txt, .csv, .sdv, .tsv or .xlsx")
    parser.add_argument(
        "--pick", type=int, metavar="N", help="which reading to take, when the list is ambiguous"
    )


def run(args: argparse.Namespace) -> None:
    with about(args.list):
        readings = read_file(args.list)
    if args.pick is None and readings[1:]:
        choices = "; ".join(
            f"--pick {number} for {_place(each)}" for number, each in enumerate(readings, 1)
        )
        raise BadInput(
            f"{args.list}: the name column is ambiguous, as more than one could hold the pupils' "
            f"names. Add a heading such as “Name”, or use {choices}"
        )
    pick = 1 if args.pick is None else args.pick
    if not 1 <= pick <= len(readings):
        raise BadInput(f"{args.list}: --pick takes 1 to {len(readings)} for this list")
    print("\n".join(map(str, readings[pick - 1].names)))


def _place(reading: Reading) -> str:
    columns = "column " + " then ".join(map(str, reading.columns))
    return f"{columns} of sheet {reading.sheet!r}" if reading.sheet else columns
