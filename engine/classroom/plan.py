"""A lesson being set up, and the game that it comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.classroom.teams import COMFORTABLE_PLAYERS, Teams, suggested_teams
from engine.games import GAMES, for_school
from engine.players import Level, Player, Pupil
from engine.record import Lesson, Record
from engine.rules import Rules, Value


class Way(Enum):
    ONE_BY_ONE = auto()
    TEAMS = auto()
    TOGETHER = auto()


@dataclass
class LessonPlan:
    class_id: str
    pupils: dict[str, str]
    """Id → the name that the class sees."""
    absent: set[str] = field(default_factory=set)
    way: Way = Way.ONE_BY_ONE
    teams: Teams = field(default_factory=lambda: Teams(((), ())))
    dealt: bool = False
    level: Level = Level.PAPER
    own_levels: dict[str | int, Level] = field(default_factory=dict)
    """For the pupils (by id) and teams (by number) that were given one of their own."""
    game: str = for_school()[0].game
    house_rules: dict[str, Rules] = field(default_factory=dict)
    """By game, for those whose rules have been changed."""
    own_totals: bool = False
    hide_ranking: bool = False
    real_dice: bool = False

    @property
    def rules(self) -> Rules:
        return self.house_rules.get(self.game) or GAMES[self.game]()

    @property
    def present(self) -> list[str]:
        return [pupil for pupil in self.pupils if pupil not in self.absent]

    @property
    def suggestion(self) -> int | None:
        """How many teams would be better than playing one by one."""
        crowded = self.way is Way.ONE_BY_ONE and len(self.present) > COMFORTABLE_PLAYERS
        return suggested_teams(len(self.present), self.rules.rounds) if crowded else None

    def set_rule(self, key: str, value: Value) -> None:
        self.house_rules[self.game] = self.rules.with_rule(key, value)

    def set_pupils(self, pupils: dict[str, str]) -> None:
        self.pupils = pupils
        self.teams = self.teams.with_only(self.present)

    def set_present(self, pupil: str, present: bool) -> None:
        self.absent = self.absent - {pupil} if present else self.absent | {pupil}
        self.teams = self.teams.with_only(self.present)

    def deal(self, seed: int, count: int | None = None) -> None:
        """Play in new teams: by default, as many as give everyone a turn."""
        count = count or suggested_teams(len(self.present), self.rules.rounds)
        self.teams = Teams.dealt(self.present, count, seed)
        self.way, self.dealt = Way.TEAMS, True

    def set_everyone(self, level: Level) -> None:
        self.level, self.own_levels = level, {}

    def level_of(self, who: str | int) -> Level:
        return self.own_levels.get(who, self.level) if self.rules.asks_sums else Level.SHOW

    def record(self, class_name: str, team_names: Sequence[str]) -> Record:
        """It has no players if nobody is here."""
        return Record(
            self.rules,
            tuple(self._players(class_name, team_names)),
            real_dice=self.real_dice,
            own_totals=self.own_totals and self.rules.asks_sums,
            lesson=Lesson(self.class_id, self.hide_ranking),
        )

    def _players(self, class_name: str, team_names: Sequence[str]) -> list[Player]:
        if self.way is Way.TOGETHER:
            level = Level.TOGETHER if self.rules.asks_sums else Level.SHOW
            return [Player(class_name, level=level)]
        if self.way is Way.ONE_BY_ONE:
            return [Player(self.pupils[id_], id_, level=self.level_of(id_)) for id_ in self.present]
        return [
            Player(
                team_names[number],
                look=number,
                level=self.level_of(number),
                members=tuple(Pupil(self.pupils[id_], id_) for id_ in team),
            )
            for number, team in enumerate(self.teams.members)
            if team
        ]
