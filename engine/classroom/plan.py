"""A lesson being set up, and the game that it comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.classroom import length
from engine.classroom.rota import Rota
from engine.classroom.teams import COMFORTABLE_PLAYERS, Teams, suggested_teams
from engine.games import GAMES, for_school
from engine.players import Level, Player, Pupil
from engine.record import Lesson, Record
from engine.rules import Rules, Value

LEVELS = (Level.SHOW, Level.PAPER, Level.HEAD)
"""Those that a pupil or a team can be given."""


class Mode(StrEnum):
    EVERYONE = "everyone"
    TEAMS = "teams"
    ONE_BY_ONE = "one-by-one"


@dataclass
class LessonPlan:
    class_id: str
    pupils: dict[str, str]
    """Id → the name that the class sees."""
    absent: set[str] = field(default_factory=set)
    rota: Rota = field(default_factory=Rota)
    chosen_way: Mode | None = None
    teams: Teams = field(default_factory=lambda: Teams(()))
    """None are dealt until they are needed. The absent keep their places."""
    level: Level = Level.PAPER
    own_levels: dict[str | int, Level] = field(default_factory=dict)
    """For the pupils (by id) and teams (by number) that were given one of their own."""
    game: str = for_school()[0].game
    house_rules: dict[str, dict[str, Value]] = field(default_factory=dict)
    """By game, those that the teacher has chosen."""
    pupils_do_sums: bool = False
    """In a game that is not about sums."""
    own_totals: bool = False
    hide_ranking: bool = False
    real_dice: bool = False
    projector: bool | None = None
    """None leaves it to whether there is a second screen."""

    @property
    def way(self) -> Mode:
        """The chosen one if the game allows it; or else what suits the size of the class."""
        small = len(self.pupils) <= COMFORTABLE_PLAYERS
        way = self.chosen_way or (Mode.ONE_BY_ONE if small else Mode.EVERYONE)
        if way is Mode.EVERYONE and not GAMES[self.game].for_everyone:
            return Mode.ONE_BY_ONE if small else Mode.TEAMS
        return way

    @property
    def rules(self) -> Rules:
        """Until the teacher chooses a length, it is the longest that fits a lesson."""
        chosen = self.house_rules.get(self.game, {})
        rules = GAMES[self.game](**chosen)
        if rules.length_rule in chosen:
            return rules
        return length.fitted(self._record(rules, "", [""] * len(self.teams.members)))

    @property
    def present(self) -> list[str]:
        return [pupil for pupil in self.pupils if pupil not in self.absent]

    @property
    def teams_today(self) -> list[list[str]]:
        """Each team's members who are here, in the order in which they play."""
        return [
            self.rota.members(each for each in self.present if each in team)
            for team in self.teams.members
        ]

    @property
    def playing(self) -> Sequence[str | int]:
        """The pupils or teams that get a column, in playing order."""
        if self.way is Mode.TEAMS:
            return self.rota.teams(self.teams_today)
        return self.rota.one_by_one(self.present) if self.way is Mode.ONE_BY_ONE else []

    def set_way(self, way: Mode) -> None:
        self.chosen_way = way
        if way is Mode.EVERYONE and not GAMES[self.game].for_everyone:
            self.game = next(each.game for each in for_school() if each.for_everyone)
        self._fill_teams()

    def set_game(self, game: str) -> None:
        self.game = game
        self._fill_teams()

    def set_rule(self, key: str, value: Value) -> None:
        self.house_rules.setdefault(self.game, {})[key] = value

    def set_pupils(self, pupils: dict[str, str]) -> None:
        self.pupils = pupils
        self._fill_teams()

    def set_present(self, pupil: str, present: bool) -> None:
        self.absent = self.absent - {pupil} if present else self.absent | {pupil}

    def _fill_teams(self) -> None:
        if self.teams.members:
            self.teams = self.teams.with_only(self.pupils)
        elif self.way is Mode.TEAMS:
            self.deal(0)  # The pupils' ids are random already.

    def deal(self, seed: int, count: int | None = None) -> None:
        """New teams, even today and when all are back. By default, everyone gets a turn."""
        rules = GAMES[self.game](**self.house_rules.get(self.game, {}))
        count = count or suggested_teams(len(self.pupils), length.lengths(rules)[0].rounds)
        self.teams = Teams.dealt(self.present, count, seed).with_only(self.pupils)

    def set_all_levels(self, level: Level) -> None:
        """Of the teams if it is they who play, or else of the pupils."""
        kind = int if self.way is Mode.TEAMS else str
        self.level = level
        self.own_levels = {
            who: own for who, own in self.own_levels.items() if not isinstance(who, kind)
        }

    def level_of(self, who: str | int) -> Level:
        game = GAMES[self.game]
        if game.asks_sums:
            return self.own_levels.get(who, self.level)
        return Level.HEAD if game.takes_levels and self.pupils_do_sums else Level.SHOW

    def record(self, class_name: str, team_names: Sequence[str]) -> Record:
        """It has no players if nobody is here."""
        return self._record(self.rules, class_name, team_names)

    def _record(self, rules: Rules, class_name: str, team_names: Sequence[str]) -> Record:
        if self.way is Mode.EVERYONE:
            the_class = Player(class_name, level=Level.TOGETHER)
            lesson = Lesson(self.class_id, everyone=True)
            return Record(rules, (the_class,), real_dice=self.real_dice, lesson=lesson)
        teams, players = self.teams_today, []
        for who in self.playing:
            if isinstance(who, str):
                player = Player(self.pupils[who], who, list(self.pupils).index(who))
            else:
                members = tuple(Pupil(self.pupils[each], each) for each in teams[who])
                player = Player(team_names[who], look=who, members=members)
            players.append(replace(player, level=self.level_of(who)))
        return Record(
            rules,
            tuple(players),
            real_dice=self.real_dice,
            own_totals=self.own_totals and rules.asks_sums,
            lesson=Lesson(self.class_id, self.hide_ranking),
        )
