"""`omkast restore`: add what a backup has and the data folder lacks."""

import argparse
import sys
from datetime import datetime
from pathlib import Path

from engine.store.backup import Backup
from engine.store.restoring import deleted_pupils, restore
from gui.commands.arguments import BadInput, Parser, about, data_folder, opened_store


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip", help="the backup")
    parser.add_argument(
        "--bring-back", action="store_true", help="also restore pupils who have been deleted since"
    )


def run(args: argparse.Namespace) -> None:
    with about(f"{args.file}: the backup cannot be restored"):
        backup = Backup(args.file)
    failed = f"{data_folder(args)}: the backup could not be restored to this folder"
    with opened_store(args) as store, about(failed):
        bring_back = deleted_pupils(store, backup) if args.bring_back else []
        tally = restore(store, backup, datetime.now().isoformat(timespec="seconds"), bring_back)
    print(f"Games: {tally.games}\nClasses: {tally.classes}\nGames here already: {tally.known}")
    if tally.left_out:
        hint = "--bring-back restores them too"
        print(f"omkast: deleted pupils left out: {tally.left_out}; {hint}", file=sys.stderr)
    if tally.damaged:
        raise BadInput(f"{args.file}: damaged games in the backup were left out: {tally.damaged}")
