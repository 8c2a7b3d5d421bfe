"""`omkast show`: the protocol as text or JSON."""

import argparse
import json
import unicodedata

from engine.sheet import Scoresheet, sheet
from gui.commands.arguments import Parser, add_file, chosen_game


def configure(parser: Parser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    game = chosen_game(args)
    if args.json:
        print(json.dumps(sheet(game.state), ensure_ascii=False, indent=1))
    else:
        print(_text(Scoresheet.of(game.setup, game.state)))


def _text(scores: Scoresheet) -> str:
    state = scores.state
    columns = [["", *scores.rows, "Total"]] + [
        [
            scores.names[seat] + (" (left)" if state.seats[seat].left else ""),
            *(str(scores.cells(seat).get(row, "")) for row in scores.rows),
            "?" if scores.total(seat) is None else str(scores.total(seat)),
        ]
        for seat in state.order
    ]
    padded = [_pad(column, left=number == 0) for number, column in enumerate(columns)]
    rules = ", ".join(f"{key} = {value}" for key, value in state.rules.changed.items())
    if won := [scores.names[seat] for seat in scores.winners]:
        ending = ("Winners: " if len(won) > 1 else "Winner: ") + ", ".join(won)
    else:
        ending = "The game is over" if state.finished else f"To play: {scores.names[state.seat]}"
    return "\n".join(
        [
            state.rules.title + (f" (house rules: {rules})" if rules else ""),
            *("  ".join(line).rstrip() for line in zip(*padded, strict=True)),
            ending,
        ]
    )


def _pad(cells: list[str], left: bool) -> list[str]:
    widest = max(map(_width, cells))
    gaps = [" " * (widest - _width(cell)) for cell in cells]
    return [cell + gap if left else gap + cell for cell, gap in zip(cells, gaps, strict=True)]


def _width(text: str) -> int:
    """How many terminal cells the text takes: two for an emoji, and none for an accent."""
    width = 0
    for letter in text:
        if unicodedata.east_asian_width(letter) == "W":
            width += 2
        elif not unicodedata.combining(letter):
            width += 1
    return width
