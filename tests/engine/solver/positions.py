"""Positions for the solver's tests, all reached through the referee."""

import random
from dataclasses import replace

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.moves import Score
from engine.notation import parse_move
from engine.players import Player, Skill
from engine.record import Record
from engine.solver.computer import choose
from engine.solver.simulation import play_out

OTHER_READINGS = CrazyRules("triple", "stays", "rerolls", 40, "optional")


def table(rules=None, players=1, **settings):
    names = [Player(f"P{seat}") for seat in range(players)]
    return referee.start(rules or CrazyRules(), names, **settings)


def play(state, *moves):
    for move in moves:
        state = referee.apply(state, parse_move(move))
    return state


def before_thup(wonk):
    """Alone, with 52 points and the given Wonk."""
    spel, whomp, poyl = "throw 1 1 2 2 (2)", "throw 3 3 3 1 1", "throw 4 4 4 4 1"
    bwap = "throw 1 1 1 1 1", "throw 1 . . . .", "throw 1 . . . ."
    turns = [spel], [f"throw {wonk}"], [whomp], [poyl], bwap
    return play(table(), *(move for turn in turns for move in (*turn, "score")))


def until(state, row, seed=1, seat=0):
    """Play on to the start of a seat's turn on the named row."""
    states = [state, *play_out(state, [Skill.NORMAL] * len(state.seats), seed)]
    return next(s for s in states if s.seat == seat and s.rules.row_name(s.round) == row)


def wander(state, seed, skill=Skill.EASY):
    """The unfinished states of one game."""
    return [state, *play_out(state, [skill] * len(state.seats), seed)][:-1]


def record_of(rules, skills, seed, table_moves=None, **settings):
    """A whole game. `table_moves` are made once so many turns have been scored."""
    players = tuple(Player(f"P{seat}") for seat in range(len(skills)))
    record, due = Record(rules, players, **settings), dict(table_moves or {})
    state, moves, scored = record.start(), [], 0
    while state.turn:
        if scored in due:
            move = parse_move(due.pop(scored))
        else:
            move = choose(state, skills[state.seat % len(skills)], seed)
        scored += isinstance(move, Score)
        state = referee.apply(state, move)
        moves.append(move)
    return replace(record, moves=tuple(moves))


def some(items, count, seed=0):
    return random.Random(seed).sample(items, min(count, len(items)))
