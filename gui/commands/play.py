"""`omkast` alone: the window."""

import argparse
import gc
from pathlib import Path

from engine.errors import Refusal
from engine.games import GAMES
from engine.players import MOST_PLAYERS, Player, checked_name
from engine.record import Record
from gui.commands.arguments import (
    BadInput,
    Parser,
    about,
    add_language,
    checked_data_folder,
    chosen_game,
)
from gui.system.alert import StartProblem


def configure(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a record to open")
    parser.add_argument("--game", choices=list(GAMES), help="start this game at once")
    parser.add_argument("--players", metavar="A,B", help="the names, with commas between them")
    parser.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    add_language(parser)
    parser.add_argument("--projector", action="store_true", help="start with the projector on")
    parser.add_argument(
        "--no-animation", action="store_true", help="skip every movement, scene and pause"
    )


def run(args: argparse.Namespace) -> None:
    # Bad input is refused before anything is drawn or saved.
    new_game = _new_game(args)
    opened = chosen_game(args) if args.file else None
    folder = checked_data_folder(args)
    # Start-up makes many objects and frees almost none; the collector would only slow it.
    gc.disable()
    try:
        from gui.app.running import run_window
    except ImportError as error:
        raise BadInput(Refusal(StartProblem.NO_QT, message=error)) from None
    try:
        with about(folder):
            run_window(args, folder, new_game, opened)
    except TimeoutError:
        raise BadInput(Refusal(StartProblem.NO_ANSWER), folder) from None


def _new_game(args: argparse.Namespace) -> Record | None:
    if args.game is None and args.players is None:
        return None
    if args.game is None or args.players is None:
        raise BadInput("--game and --players go together")
    if args.file:
        raise BadInput("give either a FILE or --game, not both")
    names = args.players.split(",")
    if len(names) > MOST_PLAYERS:
        raise BadInput(f"--players: a game has at most {MOST_PLAYERS} players")
    try:
        return Record(GAMES[args.game](), tuple(Player(checked_name(name)) for name in names))
    except Refusal as refusal:
        raise BadInput(refusal, "--players") from None
