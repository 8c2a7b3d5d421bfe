"""`omkast hint`: the best choice for the player whose turn it is."""

import argparse
import json
from typing import Any

from engine.errors import Illegal
from engine.solver import outlook, winning
from engine.state import State
from gui.commands.arguments import BadInput, Parser, add_file, chosen_game

SHOWN_CHOICES = 5


def configure(parser: Parser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    state = chosen_game(args).state
    if state.finished:
        raise BadInput(f"{Illegal.GAME_OVER.value}, so there is nothing to advise")
    data = hint(state)
    print(json.dumps(data, ensure_ascii=False, indent=1) if args.json else _text(data))


def hint(state: State) -> dict[str, Any]:
    options = {} if state.question else outlook.options(state)
    ranked = sorted(options, key=options.__getitem__, reverse=not state.rules.lowest_wins)
    return {
        "player": state.player.name,
        "best": "answer" if state.question else str(outlook.best(state)),
        "expected_total": outlook.expected_total(state),
        "win_chance": winning.win_chances(state)[state.seat],
        "win_chance_exact": not winning.is_estimate(state),
        "choices": {str(choice): options[choice] for choice in ranked},
    }


def _text(data: dict[str, Any]) -> str:
    label = "" if data["win_chance_exact"] else " (an estimate)"
    lines = [
        f"{data['player']}: {data['best']}",
        f"Expected total: {data['expected_total']:.2f}",
        f"Win chance: {data['win_chance']:.1%}{label}",
    ]
    others = [item for item in data["choices"].items() if item[0] != data["best"]]
    if others:
        lines.append("Next best:")
        lines += [f"  {choice:18}{total:8.2f}" for choice, total in others[:SHOWN_CHOICES]]
    return "\n".join(lines)
