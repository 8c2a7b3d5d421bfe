"""Finds what is worth praising in a finished game: at most one feat for each player."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from engine.rules import Feat
from engine.standings import leaders, standings
from engine.state import State, once_per_state

MOST_PLAYERS_SEARCHED = 100
"""A game's own feats may search every turn for its best play, which for more takes minutes."""
LEAST_SUMS = 3
LEAST_ROUNDS_LED = 3
LEAST_ALIKE = 4
"""The fewest right answers, rounds in the lead and dice alike that are worth praise."""
GOOD_SHARE = 0.2
"""Only a round among this share of the game's best, and in its row's upper half, is praised."""


class AnyFeat(Enum):
    """The feats of any game. None is about a mistake, or about being behind."""

    LED = auto()
    """Its number is how many rounds ended with the player in the lead."""
    ALL_SUMS = auto()
    """Its number is how many sums the player answered, all right at the first try."""
    TOP_OF_ROUND = auto()
    """Its numbers are a round and its points, which nobody else reached."""
    GOOD_ROUND = auto()
    """Its numbers are the best of the player's praiseworthy rounds, and its points."""
    ALIKE = auto()
    """Its numbers are how many dice of one throw were alike, and their face."""


@once_per_state
def highlights(state: State, compared: bool = True) -> dict[int, Feat]:
    """A feat for each seat that has one, chosen so that they vary as much as the game allows.

    Unless `compared`, no feat tells who did better than another.
    """
    finder = _FeatFinder(state, compared)
    times_chosen: Counter[Enum] = Counter()
    chosen = {}
    # Whoever came last has the first pick.
    for seat in [each.seat for each in reversed(standings(state)) if each.place]:
        if feats := list(finder.feats(seat)):
            chosen[seat] = min(feats, key=lambda feat: times_chosen[feat.kind])
            times_chosen[chosen[seat].kind] += 1
    return chosen


class _FeatFinder:
    """Holds what every player's rounds are measured against."""

    def __init__(self, state: State, compared: bool) -> None:
        self._state, self._compared = state, compared
        self._has_rivals = compared and len(state.playing) > 1
        self._rounds_led = Counter(leaders(state) if self._has_rivals else ())
        # A merit is a round's points, negated where the lowest wins, so that more is better.
        sign = state.rules.sign
        self._merits = {
            seat: [sign * turn.points for turn in state.seats[seat].turns] for seat in state.playing
        }
        by_round = list(zip(*self._merits.values(), strict=False))
        self._merits_by_round = [sorted(merits) for merits in by_round]
        self._usual_merits = [merits[len(merits) // 2] for merits in self._merits_by_round]
        ranked = sorted((each for row in self._merits.values() for each in row), reverse=True)
        self._good_merit = sign * state.rules.good_points
        if ranked:
            self._good_merit = max(self._good_merit, ranked[int(len(ranked) * GOOD_SHARE)])

    def feats(self, seat: int) -> Iterator[Feat]:
        """All of a player's feats, the most remarkable first."""
        state = self._state
        turns, questions = state.seats[seat].turns, state.seats[seat].questions
        all_right = all(each.right_first_time for each in questions)
        if self._compared and all_right and len(questions) >= LEAST_SUMS:
            yield Feat(AnyFeat.ALL_SUMS, (len(questions),))
        if len(state.seats) <= MOST_PLAYERS_SEARCHED:
            yield from state.rules.feats(turns)
        if self._rounds_led[seat] >= LEAST_ROUNDS_LED:
            yield Feat(AnyFeat.LED, (self._rounds_led[seat],))
        yield from self._good_rounds(seat)
        throws = [Counter(filter(None, throw.faces)) for turn in turns for throw in turn.throws]
        alike = [(count, face) for throw in throws for face, count in throw.items()]
        count, face = max(alike, default=(0, 0))
        if count >= LEAST_ALIKE:
            yield Feat(AnyFeat.ALIKE, (count, face))

    def _good_rounds(self, seat: int) -> Iterator[Feat]:
        turns, merits = self._state.seats[seat].turns, self._merits[seat]
        good = [
            round_
            for round_, usual in enumerate(self._usual_merits)
            if merits[round_] >= max(self._good_merit, usual)
        ]
        good.sort(key=merits.__getitem__, reverse=True)
        if self._has_rivals:
            won = [round_ for round_ in good if merits[round_] > self._merits_by_round[round_][-2]]
            if won:
                yield Feat(AnyFeat.TOP_OF_ROUND, (won[0], turns[won[0]].points))
        if good and len(turns) > 1:
            yield Feat(AnyFeat.GOOD_ROUND, (good[0], turns[good[0]].points))
