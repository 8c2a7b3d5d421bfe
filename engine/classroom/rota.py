"""Who goes first this week, from what happened in the class's earlier games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from engine.answers import Answers


@dataclass
class Rota:
    turns: Counter[str] = field(default_factory=Counter)
    """By pupil."""
    started: dict[str | int, int] = field(default_factory=dict)
    """The latest game, from 1, that a pupil (by id) or a team (by number) started."""

    @staticmethod
    def after(games: Iterable[Answers]) -> "Rota":
        """`games` are oldest first. One in which nobody scored does not count as a start."""
        rota = Rota()
        for number, game in enumerate(games, 1):
            rota.turns.update(pupil for _, played in game.turns for pupil in played if pupil)
            for team, played in game.turns[:1]:
                starters = (team, played[0]) if played else ()
                rota.started |= {each: number for each in starters if each is not None}
        return rota

    def _last_start(self, who: str | int) -> int:
        return self.started.get(who, 0)

    def members(self, pupils: Iterable[str]) -> list[str]:
        """Fewest turns first, since the bell or a large team may leave the last without one."""
        return sorted(pupils, key=lambda pupil: (self.turns[pupil], self._last_start(pupil)))

    def one_by_one(self, pupils: Iterable[str]) -> list[str]:
        """As `members`; but someone who was long away must not start week after week."""
        order = self.members(pupils)
        starter = min(order, key=self._last_start, default=None)
        return sorted(order, key=lambda pupil: pupil != starter)

    def teams(self, teams: Sequence[Sequence[str]]) -> list[int]:
        """Round the room, from the team that has waited longest to start. Empty ones sit out."""
        turns = {
            number: fmean(self.turns[pupil] for pupil in team)
            for number, team in enumerate(teams)
            if team
        }
        first = min(turns, key=lambda team: (self._last_start(team), turns[team]), default=0)
        return sorted(turns, key=lambda team: team < first)
