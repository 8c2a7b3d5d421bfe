"""Divides a class into teams, and keeps them even as pupils come and go."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import ceil

from engine.dice import draw

TEAM_COUNTS = range(2, 13)
COMFORTABLE_PLAYERS = 8
"""With more columns than this, the wait between one's turns is too long."""
_COMFORTABLE_MEMBERS = 7


def suggested_teams(pupils: int, rounds: int) -> int:
    """The fewest teams that give every member a round, up to COMFORTABLE_PLAYERS."""
    needed = ceil(pupils / min(rounds, _COMFORTABLE_MEMBERS))
    return max(TEAM_COUNTS[0], min(needed, COMFORTABLE_PLAYERS))


@dataclass(frozen=True)
class Teams:
    members: tuple[tuple[str, ...], ...]
    """Each team's pupils, by id."""

    @staticmethod
    def dealt(pupils: Iterable[str], count: int, seed: int) -> "Teams":
        """Deal the pupils out at random, like cards, so that sizes differ by one at most."""
        pack = sorted(pupils, key=lambda pupil: draw(2**63, seed, "team", pupil))
        return Teams(tuple(tuple(pack[team::count]) for team in range(count)))

    def team_of(self, pupil: str) -> int | None:
        return next((number for number, team in enumerate(self.members) if pupil in team), None)

    def moved(self, pupil: str, to: int) -> "Teams":
        """The teams with one pupil moved to the end of team `to`."""
        return Teams(
            tuple(
                tuple(each for each in team if each != pupil) + ((pupil,) if number == to else ())
                for number, team in enumerate(self.members)
            )
        )

    def with_only(self, pupils: Iterable[str]) -> "Teams":
        """The teams with just these pupils. Each newcomer joins the smallest."""
        listed = dict.fromkeys(pupils)
        teams = [[each for each in team if each in listed] for team in self.members]
        placed = {each for team in teams for each in team}
        for pupil in listed:
            if pupil not in placed:
                min(teams, key=len).append(pupil)
        return Teams(tuple(map(tuple, teams)))

    def loans(self, absent: Collection[str]) -> dict[str, int]:
        """Who should play in another team today, and in which, to make up for the absent.

        A team borrows no more pupils than it has lost, so teams that were made uneven on purpose
        stay uneven.
        """
        today = [[each for each in team if each not in absent] for team in self.members]
        loans: dict[str, int] = {}
        while short := [n for n, team in enumerate(today) if len(team) < len(self.members[n])]:
            borrower = min(short, key=lambda number: len(today[number]))
            lender = max(today, key=len)
            if len(lender) - len(today[borrower]) < 2:
                break
            pupil = lender.pop()
            today[borrower].append(pupil)
            loans[pupil] = borrower
        return loans
