"""The class's rival when everyone plays. It has the class's throws, and is not always careful."""

from dataclasses import replace

from engine.dice import NO_FACE, PLACES, Dice, draw
from engine.moves import Throw
from engine.players import Player, Skill
from engine.pluss.moves import Aside
from engine.pluss.rules import rules_of
from engine.pluss.trail import stop_numbered
from engine.pluss.turn import Picks, PlussTurn
from engine.state import Seat, State

_CARELESS_ONE_IN = 2
_KING_CARELESS_ONE_IN = 4
NAME = "Troll"


def best_picks(turn: PlussTurn, lowest_wins: bool) -> Picks:
    """The picks that give the best score that the throws allow."""
    return turn.ways[turn.best_result(lowest_wins)]


def rival(state: State) -> Player:
    """The troll that the class plays against."""
    stop = stop_numbered(state.stop)
    return Player(NAME, computer=stop.rival if stop else Skill.EASY)


def troll_turn(state: State, turn: PlussTurn, round_: int) -> PlussTurn:
    """What the troll makes of a round: from each throw the best dice, or now and then just any.

    Its picks follow from the throws alone, so what the class picks never changes them.
    """
    rules, key = rules_of(state), f"troll {round_} {turn.hands}"
    one_in = _KING_CARELESS_ONE_IN if rival(state).computer is Skill.PERFECT else _CARELESS_ONE_IN
    own = rules.new_turn(round_)
    for throw, (hand, offer) in enumerate(zip(turn.hands, turn.offers(), strict=True)):
        if not draw(one_in, key, throw):
            pick = offer[draw(len(offer), key, throw, "any")]
        elif rules.scores_stars:
            from engine.pluss.solver import best_pick

            pick = best_pick(rules, own.result, throw, hand)
        else:
            # Without a target, the best pick is the same whatever is thrown later.
            pick = best_picks(turn, rules.lowest_wins)[throw]
        own = _after(own, hand, pick)
    return own


def with_troll(state: State, name: str = NAME) -> State:
    """`state` with the troll in a seat of its own, and its scored rounds."""
    turns = []
    for round_, turn in enumerate(state.seats[0].turns):
        assert isinstance(turn, PlussTurn)
        turns.append(troll_turn(state, turn, round_))
    troll = Seat(replace(rival(state), name=name), tuple(turns))
    return replace(state, seats=(*state.seats, troll), order=(0, 1))


def _after(turn: PlussTurn, hand: Dice, pick: tuple[int, ...]) -> PlussTurn:
    """`turn` after one more throw, and a pick from it."""
    faces = dict(zip(turn.loose, hand, strict=True))
    turn = turn.apply(Throw(tuple(faces.get(place, NO_FACE) for place in PLACES)))
    if turn.to_set_aside:
        turn = turn.apply(Aside(tuple(turn.loose[each] for each in pick)))
    return turn
