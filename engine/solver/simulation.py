"""Computers playing on their own, through the same referee as everyone else."""

from collections.abc import Iterator, Sequence
from itertools import count

from engine import referee
from engine.dice import draw
from engine.players import Player, Skill
from engine.rules import Rules
from engine.solver.computer import choose
from engine.state import State

SEEDS = 1 << 63
"""How many seeds there are to draw from."""


def play_out(state: State, skills: Sequence[Skill], seed: int) -> Iterator[State]:
    """Each state from here to the end, with a skill for each seat."""
    while state.turn:
        state = referee.apply(state, choose(state, skills[state.seat], seed))
        yield state


def solo_totals(rules: Rules, skill: Skill, seed: int) -> Iterator[int]:
    """The totals of one game after another."""
    start = referee.start(rules, [Player(skill, computer=skill)])
    for game in count():
        *_, end = play_out(start, [skill], draw(SEEDS, seed, "game", game))
        yield end.total(0)
