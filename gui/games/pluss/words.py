"""Pluss og minus, in words."""

from engine.pluss.goals import Goal
from engine.pluss.moves import Aside
from engine.pluss.rules import SUGGESTED_PLAYERS, PlussFeat, PlussRules
from engine.pluss.turn import SIGNS, PlussTurn
from engine.rules import Feat
from engine.state import State
from gui.kit.i18n import tr
from gui.words.chances import faces_text
from gui.words.game import ChoiceWords, Experiment, Explanation, GameWords, RuleWords
from gui.words.sums import equation


class PlussWords(GameWords):
    def blurb(self) -> str:
        return tr("Pick dice, add and take away. A sums game from Norway.")

    def house_rules(self) -> dict[str, RuleWords]:
        return {
            "rounds": RuleWords(tr("Rounds"), {}),
            "winner": RuleWords(
                tr("Who wins?"),
                {"highest": tr("Highest total wins"), "lowest": tr("Lowest total wins")},
            ),
        }

    def active_rules(self, rules: PlussRules) -> list[str]:
        phrases = super().active_rules(rules.with_goal(Goal(rules.winner)))
        if rules.start:
            phrases.append(tr("Start from {start}", start=rules.start))
        if rules.land_on is not None:
            phrases.append(tr("Land on {target}", target=rules.land_on))
        return phrases

    def explain(self, state: State, seat: int, row: str, round_: int | None) -> Explanation:
        turn = state.seats[seat].turns[round_ or 0]
        assert isinstance(turn, PlussTurn)
        return Explanation(tuple(equation(step.terms) for step in turn.steps), (turn.counted,))

    def own_move(self, move: Aside, turn: PlussTurn) -> str:
        return tr("Sets aside {dice}", dice=faces_text(turn.dice[place] for place in move.places))

    def choice(self, choice: Aside, turn: PlussTurn) -> ChoiceWords:
        dice = faces_text(sorted(turn.dice[place] for place in choice.places))
        return ChoiceWords(tr("take {dice}", dice=dice), choice.places)

    def feat(self, feat: Feat) -> str:
        if feat.kind is PlussFeat.ALWAYS_BEST_DICE:
            return tr("Picked the best dice every time")
        return tr("Picked the best dice in {count} rounds", count=feat.numbers[0])

    def experiments(self) -> list[Experiment]:
        lowest = tr("{game}, lowest wins", game=PlussRules.title)
        return [
            Experiment(PlussRules.title, PlussRules(), signs=SIGNS),
            Experiment(lowest, PlussRules(winner="lowest"), signs=SIGNS),
        ]

    def note_on_players(self, count: int) -> str:
        crowded = count > SUGGESTED_PLAYERS[-1]
        return tr("Best with 2 to 6. For teams, see Classroom.") if crowded else ""
