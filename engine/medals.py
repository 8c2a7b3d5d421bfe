"""What a medal is, and the medals that can be won in any game. Each game's folder has its own."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto

from engine.players import Skill
from engine.rules import Rules
from engine.standings import winners
from engine.state import State, once_per_state

CUP_POINTS_FOR_PLAYING = 1
CUP_POINTS_FOR_WINNING = 2
"""In all. So a child who plays often and seldom wins can still take the cup."""

Count = Callable[[State, int], int]
"""How much a finished game adds towards a medal, for the player in a seat."""


class Hat(IntEnum):
    """A hat that comes with a medal. Its number is saved in looks, so new ones go last."""

    NONE = 0
    PARTY = auto()
    SCHOLAR = auto()
    VIKING = auto()
    CROWN = auto()
    WIZARD = auto()
    PIRATE = auto()
    TOP = auto()
    MINER = auto()
    ARCHER = auto()


_HAT_STEP = 1008
"""A hat's number times this is added to a look. It is above any seat's number, and a whole number
of laps through the animals and their sweaters."""


def with_hat(look: int, hat: Hat) -> int:
    """The look of the same animal in this hat."""
    return without_hat(look) + hat * _HAT_STEP


def without_hat(look: int) -> int:
    return look % _HAT_STEP


def hat_of(look: int) -> Hat:
    return Hat(look // _HAT_STEP % len(Hat))


@dataclass(frozen=True, eq=False)
class Medal:
    """Something to aim for. It is won once a person's games have counted up to `needs`."""

    kind: str
    """Names its picture and its words. Medals that differ only in the troll share a kind."""
    count: Count
    difficulty: int = 0
    """The easier is suggested first."""
    rules: Rules | None = None
    """The game that is set up to try for it, or None if any game will do."""
    troll: Skill | None = None
    """The computer that has to be beaten."""
    needs: int = 1
    hat: Hat = Hat.NONE

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.troll}" if self.troll else self.kind

    def counted(self, state: State, seat: int) -> int:
        """As `count`, but nothing in another game than its own, and nothing for a computer."""
        is_its_game = self.rules is None or self.rules.game == state.rules.game
        is_person = not state.seats[seat].player.computer
        return int(self.count(state, seat)) if is_its_game and is_person else 0


def troll_medals(
    kind: str, rules: Rules, applies: Callable[[Rules], bool], hats: dict[Skill, Hat]
) -> list[Medal]:
    """A medal for finishing ahead of each troll, under any rules for which it `applies`."""

    def medal(skill: Skill, difficulty: int) -> Medal:
        def count(state: State, seat: int) -> int:
            return applies(state.rules) and _is_ahead_of(skill, state, seat)

        return Medal(kind, count, difficulty, rules, skill, hat=hats.get(skill, Hat.NONE))

    return [medal(Skill.EASY, 1), medal(Skill.NORMAL, 3), medal(Skill.PERFECT, 5)]


def _is_ahead_of(skill: Skill, state: State, seat: int) -> bool:
    sign = state.rules.sign
    return any(sign * (state.total(seat) - total) > 0 for total in _troll_totals(state, skill))


@once_per_state
def _troll_totals(state: State, skill: Skill) -> set[int]:
    trolls = (seat for seat in state.playing if state.seats[seat].player.computer is skill)
    return set(map(state.total, trolls))


def _one_game(state: State, seat: int) -> int:
    return 1


def _right_first_time(state: State, seat: int) -> int:
    return sum(each.right_first_time for each in state.seats[seat].questions)


def _came_from_last(state: State, seat: int) -> int:
    """Whether the player won after being alone in last place half-way."""
    if seat not in winners(state) or len(state.playing) == 1:
        return False
    rules, half = state.rules, state.rounds // 2
    merits = {
        each: rules.sign * rules.total(rules.column(state.seats[each].turns[:half]))
        for each in state.playing
    }
    own = merits.pop(seat)
    return own < min(merits.values())


ANY_GAME_MEDALS = (
    Medal("first-game", _one_game, hat=Hat.PARTY),
    Medal("ten-games", _one_game, needs=10),
    Medal("comeback", _came_from_last),
    Medal("twenty-sums", _right_first_time, needs=20, hat=Hat.SCHOLAR),
    Medal("hundred-sums", _right_first_time, needs=100),
)
