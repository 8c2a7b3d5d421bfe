"""`omkast show`: the protocol as text or JSON."""

import argparse
import json
import unicodedata

from engine.sheet import sheet
from engine.state import State
from gui.commands import Parser, add_file, chosen_game


def configure(parser: Parser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    state = chosen_game(args).state
    print(json.dumps(sheet(state), ensure_ascii=False, indent=1) if args.json else _text(state))


def _text(state: State) -> str:
    data = sheet(state)
    names = state.rules.row_names
    columns = [["", *names, "Total"]] + [
        [
            player["name"] + (" (left)" if player.get("left") else ""),
            *(str(player["rows"].get(name, "")) for name in names),
            str(player["total"]),
        ]
        for player in data["players"]
    ]
    padded = [_pad(column, left=number == 0) for number, column in enumerate(columns)]
    rules = ", ".join(f"{key} = {value}" for key, value in state.rules.changed.items())
    if state.finished:
        ending = ("Winners: " if data["winners"][1:] else "Winner: ") + ", ".join(data["winners"])
    else:
        ending = f"To play: {state.player.name}"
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
    """Terminal cells: an emoji takes two, an accent none."""
    return sum(
        2 if unicodedata.east_asian_width(letter) == "W" else not unicodedata.combining(letter)
        for letter in text
    )
