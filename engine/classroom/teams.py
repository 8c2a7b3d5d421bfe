"""Teams. Their members take one round each, in turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from engine.dice import draw

TEAM_COUNTS = range(2, 13)
COMFORTABLE_PLAYERS = 8
"""With more columns than this, the wait between one's turns is too long."""
_COMFORTABLE_MEMBERS = 7


def suggested_teams(pupils: int, rounds: int) -> int:
    """As few as give every member a round, if a comfortable number can."""
    needed = ceil(pupils / min(rounds, _COMFORTABLE_MEMBERS))
    return max(TEAM_COUNTS[0], min(needed, COMFORTABLE_PLAYERS))


@dataclass(frozen=True)
class Teams:
    members: tuple[tuple[str, ...], ...]
    """Each team's pupils, by id."""

    @staticmethod
    def dealt(pupils: Iterable[str], count: int, seed: int) -> "Teams":
        """At random, like cards: no team has two members more than another."""
        pack = sorted(pupils, key=lambda pupil: draw(2**63, seed, "team", pupil))
        return Teams(tuple(tuple(pack[team::count]) for team in range(count)))

    def team_of(self, pupil: str) -> int | None:
        return next((number for number, team in enumerate(self.members) if pupil in team), None)

    def moved(self, pupil: str, to: int) -> "Teams":
        return Teams(
            tuple(
                tuple(each for each in team if each != pupil) + ((pupil,) if number == to else ())
                for number, team in enumerate(self.members)
            )
        )

    def with_only(self, pupils: Iterable[str]) -> "Teams":
        """All others leave their teams, and each newcomer joins the smallest."""
        waiting = dict.fromkeys(pupils, True)
        teams = [[each for each in team if waiting.pop(each, False)] for team in self.members]
        for pupil in waiting:
            min(teams, key=len).append(pupil)
        return Teams(tuple(map(tuple, teams)))
