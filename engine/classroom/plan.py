"""The teacher's choices for a lesson, and the game record that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.classroom import length
from engine.classroom.rota import Rota
from engine.classroom.teams import COMFORTABLE_PLAYERS, Teams, suggested_teams
from engine.games import GAMES, TRAIL, for_school
from engine.players import Level, Player, Pupil
from engine.record import Lesson, Record
from engine.rules import Rules, Value

LEVELS = (Level.SHOW, Level.PAPER, Level.HEAD)
"""The levels that a pupil can be given."""


class Mode(StrEnum):
    """How a class plays."""

    EVERYONE = "everyone"
    TEAMS = "teams"
    ONE_BY_ONE = "one-by-one"


@dataclass
class LessonPlan:
    """All that is chosen on the classroom's screens, for one class."""

    class_id: str
    pupils: dict[str, str]
    """Id → the name that the class sees."""
    absent: set[str] = field(default_factory=set)
    group: set[str] = field(default_factory=set)
    """A support group. Unlike absence, it is kept until next week."""
    only_the_group: bool = False
    """Whether one by one is for the group, and not for the whole class."""
    look: int = 0
    """The class's animal."""
    rota: Rota = field(default_factory=Rota)
    chosen_mode: Mode | None = None
    teams: Teams = field(default_factory=lambda: Teams(()))
    """The usual teams, in which the absent keep their places. They are dealt when first needed."""
    on_loan: dict[str, int] = field(default_factory=dict)
    """The pupils who fill in for absentees today, and the team that each is lent to."""
    level: Level = Level.PAPER
    own_levels: dict[str, Level] = field(default_factory=dict)
    """By id, for the pupils who were given a level of their own."""
    game: str = for_school()[0].game
    house_rules: dict[str, dict[str, Value]] = field(default_factory=dict)
    """By game, the house rules that the teacher has chosen."""
    pupils_do_sums: bool = False
    """Whether the pupils add the dice up, in a game that is not about sums."""
    own_totals: bool = False
    hide_ranking: bool = False
    real_dice: bool = False
    projector: bool | None = None
    """None leaves it to whether there is a second screen."""

    @property
    def mode(self) -> Mode:
        """The chosen mode if the game allows it; or else what suits the size of the class."""
        usual = Mode.ONE_BY_ONE if len(self.pupils) <= COMFORTABLE_PLAYERS else Mode.TEAMS
        if self.chosen_mode is Mode.EVERYONE and not GAMES[self.game].for_everyone:
            return usual
        return self.chosen_mode or usual

    @property
    def for_the_group(self) -> bool:
        return self.only_the_group and self.mode is Mode.ONE_BY_ONE

    @property
    def rules(self) -> Rules:
        """The rules. Until the teacher chooses a length, it is the longest that fits a lesson."""
        chosen = self.house_rules.get(self.game, {})
        rules = GAMES[self.game](**chosen)
        if rules.length_rule in chosen:
            return rules
        return length.longest_that_fits(self._record(rules, "", [""] * len(self.teams.members)))

    @property
    def present(self) -> list[str]:
        """Those who will play."""
        if self.for_the_group:
            return [pupil for pupil in self.pupils if pupil in self.group]
        return [pupil for pupil in self.pupils if pupil not in self.absent]

    @property
    def teams_today(self) -> list[list[str]]:
        """Each team's members who are here, in the order in which they play."""
        teams = self.teams
        for pupil, team in self.on_loan.items():
            teams = teams.moved(pupil, team)
        return [
            self.rota.members(each for each in self.present if each in team)
            for team in teams.members
        ]

    @property
    def playing(self) -> Sequence[str | int]:
        """The pupils or teams that get a column, in playing order."""
        if self.mode is Mode.TEAMS:
            return self.rota.teams(self.teams_today)
        return self.rota.one_by_one(self.present) if self.mode is Mode.ONE_BY_ONE else []

    def set_mode(self, mode: Mode) -> None:
        self.chosen_mode = mode
        if mode is Mode.EVERYONE and not GAMES[self.game].for_everyone:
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
        if self.for_the_group:
            self.group = self.group | {pupil} if present else self.group - {pupil}
            return
        self.absent = self.absent - {pupil} if present else self.absent | {pupil}
        self.on_loan = self.teams.loans(self.absent)

    def start_new_group(self) -> None:
        """Untick everyone. Those who are ticked next make the support group."""
        self.only_the_group, self.group = True, set()

    def set_teams(self, teams: Teams) -> None:
        self.teams = teams
        self.on_loan = teams.loans(self.absent)

    def move_pupil(self, pupil: str, team: int) -> None:
        """Put a pupil in a team for good. Nobody else moves."""
        self.teams = self.teams.moved(pupil, team)
        self.on_loan.pop(pupil, None)

    def _fill_teams(self) -> None:
        """Make the teams match the class list, or deal the first ones if they are needed."""
        if self.teams.members:
            if (teams := self.teams.with_only(self.pupils)) != self.teams:
                self.set_teams(teams)
        elif self.mode is Mode.TEAMS and self.pupils:
            self.deal(0)  # The pupils' ids are random already.

    def deal(self, seed: int, count: int | None = None) -> None:
        """Deal new teams, of even size both today and when everyone is back.

        By default there are enough teams for everyone to get a turn.
        """
        rules = GAMES[self.game](**self.house_rules.get(self.game, {}))
        count = count or suggested_teams(len(self.pupils), length.lengths(rules)[0].rounds)
        self.set_teams(Teams.dealt(self.present, count, seed).with_only(self.pupils))

    def set_level(self, pupil: str, level: Level) -> None:
        """Give a pupil a level of their own. Given the class's level, they follow it again."""
        self.own_levels.pop(pupil, None)
        if level is not self.level:
            self.own_levels[pupil] = level

    @property
    def _usual_level(self) -> Level:
        game = GAMES[self.game]
        if game.asks_sums:
            return self.level
        return Level.HEAD if game.takes_levels and self.pupils_do_sums else Level.SHOW

    def level_of(self, pupil: str) -> Level:
        """The level at which a pupil plays. Only a game about sums has levels for each."""
        own = self.own_levels.get(pupil) if GAMES[self.game].asks_sums else None
        return own or self._usual_level

    def record(self, class_name: str, team_names: Sequence[str]) -> Record:
        """The game to start. It has no players if nobody is here."""
        return self._record(self.rules, class_name, team_names)

    def trail_record(self, class_name: str, stop: int) -> Record:
        """The lesson at a stop of the trail. It needs no pupils, and has its own rules."""
        return self._for_everyone(TRAIL[stop], class_name, stop)

    def _for_everyone(self, rules: Rules, class_name: str, stop: int | None = None) -> Record:
        the_class = Player(class_name, look=self.look, level=Level.TOGETHER)
        return Record(rules, (the_class,), lesson=Lesson(self.class_id, everyone=True, stop=stop))

    def _record(self, rules: Rules, class_name: str, team_names: Sequence[str]) -> Record:
        if self.mode is Mode.EVERYONE:
            return replace(self._for_everyone(rules, class_name), real_dice=self.real_dice)
        teams = self.teams_today
        players = [
            self._single_player(who)
            if isinstance(who, str)
            else self._team(who, team_names[who], teams[who])
            for who in self.playing
        ]
        return Record(
            rules,
            tuple(players),
            real_dice=self.real_dice,
            own_totals=self.own_totals and rules.asks_sums,
            lesson=Lesson(self.class_id, self.hide_ranking, group=self.for_the_group),
        )

    def _single_player(self, pupil: str) -> Player:
        look = list(self.pupils).index(pupil)
        return Player(self.pupils[pupil], pupil, look, self.level_of(pupil))

    def _team(self, number: int, name: str, pupils: Sequence[str]) -> Player:
        """A team at the class's level. A member carries their own level only if it differs."""
        usual = self._usual_level
        members = []
        for pupil in pupils:
            level = self.level_of(pupil)
            members.append(Pupil(self.pupils[pupil], pupil, None if level is usual else level))
        return Player(name, look=number, level=usual, members=tuple(members))
