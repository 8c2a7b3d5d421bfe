"""`omkast export`: a game as a record, a PDF, a CSV file or a workbook."""

import argparse
import sys
from pathlib import Path

from gui.commands.arguments import BadInput, Parser, about, add_file, add_language, chosen_game
from gui.export.formats import FORMATS, write_game
from gui.kit.i18n import set_language


def configure(parser: Parser) -> None:
    add_file(parser)
    parser.add_argument(
        "--to", required=True, type=Path, metavar="OUT", help="ending in " + ", ".join(FORMATS)
    )
    add_language(parser)


def run(args: argparse.Namespace) -> None:
    suffix = args.to.suffix.lower()
    if suffix not in FORMATS:
        raise BadInput(f"{args.to}: the name must end in one of {', '.join(FORMATS)}")
    game = chosen_game(args)
    if suffix == ".pdf":
        _start_qt()
    set_language(args.lang)
    with about(args.to):
        write_game(game, args.to)


def _start_qt() -> None:
    """Starts Qt without a window, since fonts need an application but no display."""
    try:
        from PySide6.QtGui import QGuiApplication
    except ImportError as error:
        raise BadInput(f"a PDF needs Qt, which lacks a system library: {error}") from None
    if not QGuiApplication.instance():
        # Elsewhere the offscreen platform has no fonts, and the usual one needs no display.
        QGuiApplication(
            ["omkast", *(["-platform", "offscreen"] if sys.platform == "linux" else [])]
        )
