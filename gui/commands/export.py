"""`omkast export`: a game as a record, a PDF, a CSV file or a workbook."""

import argparse
from pathlib import Path

from engine.record_format import write_record
from gui.commands import BadInput, Parser, about, add_file, add_language, chosen_game


def configure(parser: Parser) -> None:
    add_file(parser)
    parser.add_argument("--to", required=True, type=Path, metavar="OUT", help="the file to write")
    add_language(parser)


def run(args: argparse.Namespace) -> None:
    if args.to.suffix.lower() != ".omkast":
        raise BadInput(f"{args.to}: the name must end in .omkast")
    record = chosen_game(args).record
    with about(args.to):
        write_record(record, args.to)
