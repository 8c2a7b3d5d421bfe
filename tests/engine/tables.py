"""Games set up in a line, with moves written as they are in a record."""

import pytest

from engine import referee
from engine.errors import IllegalMove
from engine.games import GAMES
from engine.moves import Score
from engine.notation import parse_move
from engine.players import Player
from engine.record import Record

ROUND = "throw 6 5 4 2 1, aside 1 2, throw . . 5 3 2, aside 5, throw . . 6 4 ., aside 3, "
ROUND += "throw . . . 3 ., score"
"""The example round of Pluss og minus: 6 + 5 − 2 + 6 − 3 = 12."""


def moves(*scripts):
    return tuple(parse_move(text) for script in scripts for text in script.split(",") if text)


def record(game, players, *scripts, rules=None, **options):
    """A player is a Player or a name, so "ABC" is three of them."""
    players = tuple(Player(each) if isinstance(each, str) else each for each in players)
    return Record(GAMES[game](**rules or {}), players, moves(*scripts), **options)


def crazy(players="A", *scripts, **options):
    return record("crazy", players, *scripts, **options)


def pluss(players="A", *scripts, **options):
    return record("pluss-og-minus", players, *scripts, **options)


def play(state, *scripts):
    for move in moves(*scripts):
        state = referee.apply(state, move)
    return state


def refusal(state, script):
    """Why the last move of `script` is refused."""
    *before, last = script.split(",")
    state = play(state, *before)
    with pytest.raises(IllegalMove) as raised:
        play(state, last)
    return raised.value


def round_of(a, b, c, d, e):
    """A round of Pluss og minus worth a + b − c + d − e."""
    return (
        f"throw {a} {b} 1 1 1, aside 1 2, throw . . {c} 1 1, aside 3, "
        f"throw . . . {d} 1, aside 4, throw . . . . {e}, score"
    )


def at_row(name, players="A", real_dice=False, **rules):
    """The first turn on a row of Crazy, after turns as short as the rules allow."""
    state = crazy(players, rules=rules, real_dice=real_dice).start()
    while state.turn.row.name != name:
        if state.turn.needs_bid:
            state = play(state, "bid 20")
        move = Score() if state.turn.may_score else referee.dealt_throw(state, seed=1)
        state = referee.apply(state, move)
    return state
