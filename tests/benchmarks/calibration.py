"""Does the estimated win chance of Crazy for three or more come true? Prints Markdown tables.

Computers play seeded games. At the start of each round after the first, every player's estimate
is noted, and later set against the share of the win that they got.
"""

import sys
from collections import defaultdict
from math import sqrt
from pathlib import Path

from settings import size

sys.path.insert(0, str(Path(__file__).parents[2]))

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.players import Player, Skill
from engine.solver.simulation import play_out
from engine.solver.winning import win_chances

BINS = 10
TABLES = [(3, Skill.PERFECT, 2000), (6, Skill.PERFECT, 1000), (3, Skill.EASY, 1000)]


def forecasts(players, skill, seed):
    """For each bin, one game's (estimate, outcome) pairs."""
    start = referee.start(CrazyRules(), [Player("A")] * players)
    *states, end = play_out(start, [skill] * players, seed)
    won, bins = win_chances(end), defaultdict(list)
    for state in states:
        if state.seat == 0 and not state.turn.begun:
            for seat, chance in win_chances(state).items():
                bins[min(int(chance * BINS), BINS - 1)].append((chance, won[seat]))
    return bins


def main():
    for players, skill, count in TABLES:
        games = [forecasts(players, skill, seed) for seed in range(size(count, 2))]
        print(f"\n{players} {skill} players, {len(games)} games\n")
        print(
            "| Estimate | Forecasts | Mean estimate | Won | Standard error |\n|---|---|---|---|---|"
        )
        for number in range(BINS):
            pairs = [pair for game in games for pair in game[number]]
            if not pairs:
                continue
            said, won = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
            # One game's forecasts stand or fall together, so the error is taken game by game.
            misses = [sum(real - chance for chance, real in game[number]) for game in games]
            error = sqrt(sum(miss * miss for miss in misses)) / len(pairs)
            span = f"{100 * number // BINS}–{100 * (number + 1) // BINS}%"
            print(f"| {span} | {len(pairs)} | {said:.1%} | {won:.1%} | {error:.1%} |")


if __name__ == "__main__":
    main()
