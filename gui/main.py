"""The `omkast` command: a subcommand, or else the window."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gui import __version__
from gui.commands.arguments import BadInput, Parser, add_data_dir
from gui.system import alert

COMMANDS = {
    "show": "print a game's protocol",
    "export": "write a game as .omkast, .pdf, .csv or .xlsx",
    "names": "print the names in a class list",
    "hint": "advise the player whose turn it is",
    "simulate": "let a troll play many solo games",
    "backup": "write all games and classes to a zip file",
    "restore": "add the games and classes of a backup",
}
"""Each is a module in gui.commands, with `configure(parser)` and `run(args)`."""


def main(argv: Sequence[str] | None = None) -> int:
    # The solver has no use for BLAS's threads, and starting them as numpy loads costs a frame.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = argparse.Namespace(data_dir=None, lang=None)
    try:
        return _run(list(sys.argv[1:] if argv is None else argv), args)
    except BadInput as error:
        print(f"omkast: {error}", file=sys.stderr)
        _show_in_a_box(error, args)
        return 2
    except BrokenPipeError:
        # Whoever read the output has seen enough; keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if not _show_in_a_box(error, args):
            raise
        return 1


def _show_in_a_box(error: Exception, args: argparse.Namespace) -> bool:
    """Show the error in a message box if there is no terminal, and say whether that was so."""
    if needed := alert.is_needed():
        from gui.commands import failure

        failure.show(error, args)
    return needed


def _run(words: list[str], args: argparse.Namespace) -> int:
    name = _take_subcommand(words)
    command = import_module(f"gui.commands.{name or 'play'}")  # The others stay unloaded.
    parser = Parser(prog=f"omkast {name}", description=COMMANDS[name]) if name else _main_parser()
    add_data_dir(parser)
    command.configure(parser)
    command.run(parser.parse_args(words, args))
    if sys.stdout:
        sys.stdout.flush()
    return 0


def _take_subcommand(words: list[str]) -> str | None:
    """Remove the subcommand from `words`. Options for every form may stand before it."""
    index = 0
    while index < len(words) and words[index].startswith(("--data-dir", "--lang")):
        index += 1 if "=" in words[index] else 2
    return words.pop(index) if index < len(words) and words[index] in COMMANDS else None


def _main_parser() -> Parser:
    listed = "\n".join(f"  {name:10}{does}" for name, does in COMMANDS.items())
    parser = Parser(
        prog="omkast",
        description="Crazy and Pluss og minus: two games with five dice. Opens the window.",
        epilog=f"subcommands (each has its own --help):\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"omkast {__version__}")
    return parser
