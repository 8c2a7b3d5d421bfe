"""Pluss og minus, in words."""

from collections.abc import Mapping

from engine.pluss.goals import GOALS, Goal
from engine.pluss.moves import Aside
from engine.pluss.rules import SUGGESTED_PLAYERS, PlussFeat, PlussRules
from engine.pluss.turn import PlussTurn
from engine.rules import Feat, Value
from engine.state import State
from gui.games.pluss.instructions import goal_line, goal_rules
from gui.kit.i18n import tr, trn
from gui.words.chances import faces_text
from gui.words.game import ChoiceWords, Explanation, GameWords, RuleWords
from gui.words.sums import equation, stars


def landing_line(turn: PlussTurn) -> str:
    """How far from its target a finished round landed, and the stars that it gives."""
    assert turn.target is not None
    won = stars(turn.points)
    if away := abs(turn.result - turn.target):
        return tr("{n} away from {target} gives {stars}", n=away, target=turn.target, stars=won)
    return tr("Right on {target} gives {stars}", target=turn.target, stars=won)


class PlussWords(GameWords):
    def blurb(self) -> str:
        return tr("Pick dice, add and take away. A sums game from Norway.")

    def house_rules(self) -> dict[str, RuleWords]:
        return {"rounds": RuleWords(tr("Rounds"), {})}

    def goals(self) -> dict[str, Mapping[str, Value]]:
        return {goal_line(PlussRules().with_goal(goal)): goal._asdict() for goal in GOALS.values()}

    def goal_explained(self, rules: PlussRules) -> str:
        return " ".join(goal_rules(rules))

    def active_rules(self, rules: PlussRules) -> list[str]:
        goal = [] if rules.goal == Goal() else [goal_line(rules)]
        return super().active_rules(rules.with_goal(Goal())) + goal

    def explain(self, state: State, seat: int, row: str, round_: int | None) -> Explanation:
        turn = state.seats[seat].turns[round_ or 0]
        assert isinstance(turn, PlussTurn)
        lines = [equation(step.terms) for step in turn.steps]
        if turn.target is not None:
            lines.append(landing_line(turn))
        return Explanation(tuple(lines), (turn.counted,))

    def own_move(self, move: Aside, turn: PlussTurn) -> str:
        return tr("Sets aside {dice}", dice=faces_text(turn.dice[place] for place in move.places))

    def choice(self, choice: Aside, turn: PlussTurn) -> ChoiceWords:
        dice = faces_text(sorted(turn.dice[place] for place in choice.places))
        return ChoiceWords(tr("take {dice}", dice=dice), choice.places)

    def feat(self, feat: Feat) -> str:
        if feat.kind is PlussFeat.ON_TARGET:
            n, target = feat.numbers
            return trn("Landed on {target}", "Landed on {target} in {n} rounds", n, target=target)
        if feat.kind is PlussFeat.ALWAYS_BEST_DICE:
            return tr("Picked the best dice every time")
        return tr("Picked the best dice in {count} rounds", count=feat.numbers[0])

    def medal_tasks(self, troll: str) -> dict[str, str]:
        return {
            "highest": tr("Beat the {troll} when highest wins", troll=troll),
            "lowest": tr("Beat the {troll} when lowest wins", troll=troll),
            "landing": tr("Beat the {troll} at landing on a number", troll=troll),
            "best-dice": tr("Pick the best dice for a whole game"),
        }

    def note_on_players(self, count: int) -> str:
        crowded = count > SUGGESTED_PLAYERS[-1]
        return tr("Best with 2 to 6. For teams, see Classroom.") if crowded else ""
