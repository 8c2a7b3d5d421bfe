"""How a finished game went, and something true and kind to say about every player in it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto

from engine.rules import Feat
from engine.standings import leaders, standings
from engine.state import State, once_per_state

CROWD = 100
"""A game's own feats may search every turn for its best play: for more players, minutes."""


class AnyFeat(Enum):
    """What can be said in any game. None of it is about a mistake, or about being behind."""

    LED = auto()
    """After so many rounds."""
    ALL_SUMS = auto()
    TOP_OF_ROUND = auto()
    """The round and its points, which nobody bettered."""
    BEST_ROUND = auto()
    """The player's own: the round and its points."""
    ALIKE = auto()
    """So many of this face, in one throw."""
    SIXES = auto()
    PLAYED = auto()


@once_per_state
def highlights(state: State, compared: bool = True) -> dict[int, Feat]:
    """By seat, as varied as the game allows. Unless `compared`, none tells who did better."""
    rounds = range(state.rounds if compared and state.playing[1:] else 0)
    led = Counter(leaders(state) if rounds else ())
    tops = {n: max(_merit(state, seat, n) for seat in state.playing) for n in rounds}
    told: Counter[Enum] = Counter()
    chosen = {}
    # Whoever came last has the first pick.
    for seat in [each.seat for each in reversed(standings(state)) if each.place]:
        feats = _feats(state, seat, led[seat], tops, compared)
        played = Feat(AnyFeat.PLAYED, ())
        chosen[seat] = min(feats, key=lambda feat: told[feat.kind], default=played)
        told[chosen[seat].kind] += 1
    return chosen


def _merit(state: State, seat: int, round_: int) -> int:
    points = state.seats[seat].turns[round_].points
    return -points if state.rules.lowest_wins else points


def _feats(
    state: State, seat: int, led: int, tops: Mapping[int, int], compared: bool
) -> Iterator[Feat]:
    """The most remarkable first."""
    turns, questions = state.seats[seat].turns, state.seats[seat].questions
    if compared and questions[1:] and all(each.tries == (each.answer,) for each in questions):
        yield Feat(AnyFeat.ALL_SUMS, (len(questions),))
    if len(state.seats) <= CROWD:
        yield from state.rules.feats(turns)
    if led > 1:
        yield Feat(AnyFeat.LED, (led,))
    rounds = sorted(range(len(turns)), key=lambda round_: -_merit(state, seat, round_))
    good = [n for n in rounds if state.rules.lowest_wins or turns[n].points > 0]
    for round_ in [n for n in good if _merit(state, seat, n) == tops.get(n)][:1]:
        yield Feat(AnyFeat.TOP_OF_ROUND, (round_, turns[round_].points))
    for round_ in good[:1] if turns[1:] else ():
        yield Feat(AnyFeat.BEST_ROUND, (round_, turns[round_].points))
    throws = [Counter(filter(None, throw.faces)) for turn in turns for throw in turn.throws]
    alike = max(((n, face) for throw in throws for face, n in throw.items()), default=(0, 0))
    if alike[0] >= 3:
        yield Feat(AnyFeat.ALIKE, alike)
    if (sixes := sum(throw[6] for throw in throws)) > 1 and not state.rules.lowest_wins:
        yield Feat(AnyFeat.SIXES, (sixes,))
