"""The class's rival when everyone plays. It has the class's throws, and is not always careful."""

from dataclasses import replace

from engine.dice import NO_FACE, PLACES, draw
from engine.moves import Throw
from engine.players import Player, Skill
from engine.pluss.moves import Aside
from engine.pluss.turn import Picks, PlussTurn
from engine.state import Seat, State

CARELESS_ONE_IN = 2
NAME = "Troll"
"""The same word in each of Omkast's languages."""


def best_picks(turn: PlussTurn, lowest_wins: bool) -> Picks:
    """The picks that give the best score that the throws allow."""
    return turn.ways[turn.best_result(lowest_wins)]


def troll_picks(turn: PlussTurn, lowest_wins: bool, round_: int) -> Picks:
    """What the troll picks: from each throw the best dice, or now and then just any.

    They follow from the throws alone, so what the class picks never changes them.
    """
    key = f"troll {round_} {turn.hands}"
    best = best_picks(turn, lowest_wins)
    return tuple(
        careful if draw(CARELESS_ONE_IN, key, throw) else offer[draw(len(offer), key, throw, "any")]
        for throw, (careful, offer) in enumerate(zip(best, turn.offers(), strict=True))
    )


def with_troll(state: State) -> State:
    """`state` with the troll in a seat of its own, and its scored rounds."""
    turns = []
    for round_, turn in enumerate(state.seats[0].turns):
        assert isinstance(turn, PlussTurn)
        turns.append(_played(turn, troll_picks(turn, state.rules.lowest_wins, round_)))
    troll = Seat(Player(NAME, computer=Skill.EASY), tuple(turns))
    return replace(state, seats=(*state.seats, troll), order=(0, 1))


def _played(same: PlussTurn, picks: Picks) -> PlussTurn:
    """The turn of someone who gets the `same` throws and makes these picks."""
    turn = PlussTurn(start=same.start, target=same.target)
    for hand, pick in zip(same.hands, picks, strict=True):
        faces = dict(zip(turn.loose, hand, strict=True))
        turn = turn.apply(Throw(tuple(faces.get(place, NO_FACE) for place in PLACES)))
        if turn.to_set_aside:
            turn = turn.apply(Aside(tuple(turn.loose[each] for each in pick)))
    return turn
