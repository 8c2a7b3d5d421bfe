"""The arguments that the commands share, and what to do about bad ones."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from engine.errors import Refusal
from engine.game import Game
from engine.record_format import read_record
from gui.kit.languages import LANGUAGES
from gui.system.alert import StartProblem

if TYPE_CHECKING:
    from engine.store.store import Store


class BadInput(Exception):
    """Ends the program with one plain line on standard error, and status 2."""

    def __init__(self, cause: str | Refusal, subject: object = None) -> None:
        super().__init__(f"{subject}: {cause}" if subject else str(cause))
        self.subject = subject
        self.refusal = cause if isinstance(cause, Refusal) else None


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Report a refusal as bad input, naming the file that it concerns."""
    try:
        yield
    except Refusal as refusal:
        raise BadInput(refusal, subject) from None


def add_data_dir(parser: Parser) -> None:
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="where saved games and settings are kept"
    )


def add_file(parser: Parser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a record; without one, the game played most recently",
    )


def add_language(parser: Parser) -> None:
    parser.add_argument("--lang", choices=list(LANGUAGES), help="the language")


def data_folder(args: argparse.Namespace) -> Path:
    if args.data_dir:
        return Path(args.data_dir)
    from gui.system.data_folder import usual_folder

    return usual_folder()


def checked_data_folder(args: argparse.Namespace) -> Path:
    folder = data_folder(args)
    if folder.is_file():
        raise BadInput(Refusal(StartProblem.NOT_A_FOLDER), folder)
    return folder


@contextmanager
def opened_store(args: argparse.Namespace) -> Iterator["Store"]:
    """Open the store, and on closing it print any damage that it has recovered from."""
    from engine.store.errors import StoreProblem
    from engine.store.store import Store

    folder = checked_data_folder(args)
    with about(folder):
        store = Store(folder)
        if store.database.unreadable:
            store.close()
            raise Refusal(StoreProblem.UNREADABLE)
    try:
        yield store
    finally:
        store.close()
        for notice in store.take_notices():
            if notice.cause not in (StoreProblem.UNSAVED, StoreProblem.REPLACED):
                print(f"omkast: {notice}", file=sys.stderr)


def chosen_game(args: argparse.Namespace) -> Game:
    """The game in FILE, or else the one played most recently."""
    if args.file:
        with about(args.file):
            return Game(read_record(args.file))
    from engine.store.store import latest_game

    with about(data_folder(args)):
        return latest_game(data_folder(args))
