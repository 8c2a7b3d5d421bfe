"""Who goes first this week, from what happened in the class's earlier games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from engine.answers import Answers


@dataclass
class Rota:
    """How much each pupil and team has played, and the fair order that follows from it."""

    turns: Counter[str] = field(default_factory=Counter)
    """How many turns each pupil has had, by id."""
    started: dict[str | int, int] = field(default_factory=dict)
    """The latest game, from 1, that a pupil (by id) or a team (by number) started."""

    @staticmethod
    def after(games: Iterable[Answers]) -> "Rota":
        """The rota after these games, oldest first. A game without a turn is nobody's start."""
        rota = Rota()
        for number, game in enumerate(games, 1):
            if not game.group:  # Extra help must not cost a pupil a turn with the class.
                rota.turns.update(pupil for _, played in game.turns for pupil in played if pupil)
            team, played = game.turns[0] if game.turns else (None, ())
            if played:
                rota.started |= {who: number for who in (team, played[0]) if who is not None}
        return rota

    def _last_start(self, who: str | int) -> int:
        return self.started.get(who, 0)

    def members(self, pupils: Iterable[str]) -> list[str]:
        """Order a team's members: fewest turns first, since the last may go without one."""
        return sorted(pupils, key=lambda pupil: (self.turns[pupil], self._last_start(pupil)))

    def one_by_one(self, pupils: Iterable[str]) -> list[str]:
        """Order single players as `members` does, but let whoever has waited longest start.

        Otherwise someone who was long away would start week after week.
        """
        order = self.members(pupils)
        starter = min(order, key=self._last_start, default=None)
        return sorted(order, key=lambda pupil: pupil != starter)

    def teams(self, teams: Sequence[Sequence[str]]) -> list[int]:
        """Order the teams by number, from the one that has waited longest. Empty ones sit out."""
        turns = {
            number: fmean(self.turns[pupil] for pupil in team)
            for number, team in enumerate(teams)
            if team
        }
        first = min(turns, key=lambda team: (self._last_start(team), turns[team]), default=0)
        return sorted(turns, key=lambda team: team < first)
