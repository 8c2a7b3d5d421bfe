"""`omkast backup`: all games and classes in one zip file."""

import argparse
from pathlib import Path

from engine.store.backup import back_up
from gui.commands.arguments import BadInput, Parser, about, opened_store


def configure(parser: Parser) -> None:
    parser.add_argument("--to", required=True, type=Path, metavar="FILE.zip", help="the backup")


def run(args: argparse.Namespace) -> None:
    if args.to.suffix.lower() != ".zip":
        raise BadInput(f"{args.to}: the name of a backup must end in .zip")
    with opened_store(args) as store, about(f"{args.to}: no backup was written"):
        tally = back_up(store, args.to)
    print(f"Games: {tally.games}\nClasses: {tally.classes}")
    if tally.damaged:
        raise BadInput(f"{args.to}: damaged games left out of the backup: {tally.damaged}")
