"""Games that are played as far as a test needs, by a sensible player."""

from dataclasses import replace

from engine import referee
from engine.moves import Answer, Reveal
from engine.players import Level, Skill
from engine.solver.computer import choose


def sensible_move(state, seed):
    if state.question is None:
        return choose(state, Skill.EASY, seed)
    if state.player.level is Level.TOGETHER:
        return Reveal()
    return Answer(state.question.answer)


def played_until(record, is_far_enough=lambda state: False, seed=1):
    """`record`, played on until `is_far_enough(state)` or to the end."""
    state, moves = record.replay(), list(record.moves)
    while not (state.finished or is_far_enough(state)):
        moves.append(sensible_move(state, seed))
        state = referee.apply(state, moves[-1])
    return replace(record, moves=tuple(moves))
