"""How did you think? One sum, and the strategies that children may have used for it."""

from dataclasses import dataclass
from functools import lru_cache

from engine.pluss.puzzles.deal import Deal
from engine.questions import Step
from engine.strategies import Idea, Strategy, best_strategy, strategies

_LEAST_TERM = 3
"""Anything smaller is simply counted."""


@dataclass(frozen=True)
class HowDidYouThink:
    step: Step
    strategies: tuple[Strategy, ...]


@lru_cache(maxsize=1)
def how_did_you_think(deal: Deal) -> HowDidYouThink | None:
    """A sum with at least two strategies: a double or friends, plus across a ten, then minus.

    With tens, every round crosses one. There is none if the dice showed only ones and twos.
    """
    puzzles = (HowDidYouThink(step, strategies(step)) for step in deal.sums)

    def merit(puzzle: HowDidYouThink) -> tuple[int, ...]:
        step, ideas = puzzle.step, {strategy.idea for strategy in puzzle.strategies}
        should_cross = deal.level > 0 or deal.start > 0
        return (
            not deal.is_on_board(step),
            (step.change < 0) == (deal.level == 2),
            Idea.NEXT_TEN in ideas if should_cross else best_strategy(step).fact is not None,
            Idea.DOUBLE in ideas or Idea.FRIENDS_OF_TEN in ideas,
            max(step.start, step.result) > 8,
            step in deal.own_sums,
        )

    return deal.choose(filter(_is_worth_a_talk, puzzles), merit)


def _is_worth_a_talk(puzzle: HowDidYouThink) -> bool:
    step, ideas = puzzle.step, [strategy.idea for strategy in puzzle.strategies]
    smallest = min(step.start, abs(step.change), step.result)
    return smallest >= _LEAST_TERM and len(ideas) > 1 and Idea.ONES not in ideas
