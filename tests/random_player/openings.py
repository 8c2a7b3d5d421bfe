"""How a sitting begins: the settings, the saved games, and the game at the table, all by chance.

Play from the start screen alone would seldom get as far as a game's last rounds.
"""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from engine.games import GAMES
from engine.players import Level, Player, Pupil, Skill
from engine.pluss.trail import STOPS
from engine.record import Lesson, Record
from gui.kit.languages import LANGUAGES
from gui.kit.theme import PALETTES
from tests import made_up_class
from tests.made_up_games import played_until

NAMES = ["Åsa", "Bo", "Ann-Charlotte", "<b>Tom & Jerry", "محمد", "Bo"]
PUPIL_LEVELS = [level for level in Level if level is not Level.TOGETHER]
CLASS = replace(made_up_class.CLASS, pupils=made_up_class.CLASS.pupils[:6])


@dataclass(frozen=True)
class Opening:
    seed: int
    kind: str
    game: Record | None
    """At the table. Without one, the sitting begins at the start screen."""
    has_class: bool
    settings: dict
    animation: bool
    two_screens: bool
    projector: bool
    job_milliseconds: int
    sets_up_lesson: bool
    """Without a game, begin at the pupils' levels, which lie too deep for chance to find."""

    def __str__(self):
        game = f", {self.game.rules.game} after {len(self.game.moves)} moves" if self.game else ""
        flags = {
            "setting up a lesson": self.sets_up_lesson,
            "real dice": self.game and self.game.real_dice,
            "animation": self.animation,
            "two screens": self.two_screens,
            "projector on": self.projector,
            "slow computer": self.job_milliseconds,
        }
        chosen = [name if value is True else value for name, value in self.settings.items()]
        notes = [*(name for name, value in flags.items() if value), *filter(None, chosen)]
        return f"{self.kind}{game}; {', '.join(notes)}"


@cache
def earlier_lessons():
    return [made_up_class.lesson(week, pupils=len(CLASS.pupils), rounds=3) for week in range(2)]


def opening(seed):
    chance = Random(seed)
    kinds = ["start screen", "family", "family", "everyone plays", "teams", "one by one"]
    kind = kinds[seed % len(kinds)]
    is_lesson = kind not in ("start screen", "family")
    settings = {"language": chance.choice(list(LANGUAGES)), "theme": chance.choice(list(PALETTES))}
    for switch in ("large_text", "reduced_motion", "calm", "truth_only"):
        settings[switch] = chance.random() < 0.15
    return Opening(
        seed,
        kind,
        game=None if kind == "start screen" else _partly_played(_new_game(kind, chance), chance),
        has_class=is_lesson or chance.random() < 0.5,
        settings=settings,
        animation=chance.random() < 0.5,
        two_screens=chance.random() < 0.5,
        projector=is_lesson and chance.random() < 0.6,
        job_milliseconds=chance.choice([0, 0, 0, 300]),
        sets_up_lesson=kind == "start screen" and chance.random() < 0.4,
    )


def _new_game(kind, chance):
    games = [each for each in GAMES.values() if each.for_everyone or kind != "everyone plays"]
    rules = chance.choice(games)()
    for key, values in rules.choices().items():
        if chance.random() < 0.4:
            rules = rules.with_rule(key, chance.choice(values[:6]))
    real_dice = chance.random() < 0.25
    if kind == "everyone plays":
        the_class = Player(CLASS.name, level=Level.TOGETHER)
        stop = chance.choice([None, *STOPS])
        lesson = Lesson(CLASS.id, everyone=True, stop=stop and stop.number)
        rules = stop.rules if stop else rules
        return Record(rules, (the_class,), real_dice=real_dice, lesson=lesson)
    players = _players(kind, chance)
    if rules.asks_sums or (rules.takes_levels and kind != "family"):
        players = [
            each if each.computer else replace(each, level=chance.choice(PUPIL_LEVELS))
            for each in players
        ]
    return Record(
        rules,
        tuple(players),
        real_dice=real_dice,
        own_totals=rules.asks_sums and chance.random() < 0.3,
        lesson=None if kind == "family" else Lesson(CLASS.id, hide_ranking=chance.random() < 0.4),
    )


def _players(kind, chance):
    pupils = [Pupil(each.given, each.id) for each in CLASS.pupils[: chance.randint(2, 5)]]
    if kind == "teams":
        return [Player(f"Team {n + 1}", members=tuple(pupils[n::2])) for n in range(2)]
    if kind == "one by one":
        return [Player(each.name, each.id) for each in pupils]
    players = [Player(name) for name in chance.sample(NAMES, chance.randint(1, 3))]
    if chance.random() < 0.4:
        players.append(Player("Troll", computer=chance.choice(list(Skill))))
    return players


def _partly_played(record, chance):
    """Every round is as likely as any other, but the last comes more often: the finish is next."""
    rounds = record.rules.rounds
    round_ = rounds - 1 if chance.random() < 0.25 else chance.randrange(rounds)
    return played_until(record, lambda state: state.round >= round_, chance.randrange(1000))
