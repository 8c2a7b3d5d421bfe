"""The medals that can be won only in Crazy."""

from collections.abc import Sequence
from typing import cast

from engine.crazy.rows import SNURR
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import Verdict
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.medals import Hat, Medal, troll_medals
from engine.players import Skill
from engine.state import State

BOLD_BID = 25
GREAT_SNURR = 500


def _turns(state: State, seat: int) -> Sequence[CrazyTurn]:
    return cast(Sequence[CrazyTurn], state.seats[seat].turns)


def _bid_that_was_hit(state: State, seat: int) -> int:
    """The bid if the dice hit it, or else 0."""
    scores = (turn.explained_score for turn in _turns(state, seat))
    return next((each.target for each in scores if each.verdict is Verdict.HIT), 0)


def _hit_bid(state: State, seat: int) -> int:
    return _bid_that_was_hit(state, seat) > 0


def _hit_bold_bid(state: State, seat: int) -> int:
    return _bid_that_was_hit(state, seat) >= BOLD_BID


def _straight(state: State, seat: int) -> int:
    return any(turn.explained_score.verdict is Verdict.STRAIGHT for turn in _turns(state, seat))


def _five_alike(state: State, seat: int) -> int:
    hands = (turn.counted for turn in _turns(state, seat))
    return any(len(hand) == len(PLACES) and len(set(hand)) == 1 for hand in hands)


def _great_snurr(state: State, seat: int) -> int:
    return state.column(seat).get(SNURR, 0) > GREAT_SNURR


_WHOLE, _FIRST_HALF, _SECOND_HALF = (CrazyRules(half=each) for each in ("both", "first", "second"))
CRAZY_MEDALS = (
    *troll_medals(
        "crazy", _WHOLE, lambda _: True, {Skill.NORMAL: Hat.VIKING, Skill.PERFECT: Hat.CROWN}
    ),
    Medal("bid", _hit_bid, 2, _SECOND_HALF),
    Medal("straight", _straight, 4, _SECOND_HALF),
    Medal("five-alike", _five_alike, 6, _WHOLE),
    Medal("bold-bid", _hit_bold_bid, 7, _SECOND_HALF, hat=Hat.PIRATE),
    Medal("snurr", _great_snurr, 8, _FIRST_HALF, hat=Hat.WIZARD),
)
