"""A third game, as small as one can be: throw five dice once, and score the highest."""

from dataclasses import dataclass, replace
from typing import ClassVar

from engine.dice import PLACES, UNTHROWN
from engine.errors import Illegal, IllegalMove
from engine.moves import Throw
from engine.rules import Rules, Turn, house_rule
from gui.kit.cube import draw_flat_die
from gui.kit.poster import draw_heading
from gui.kit.rule_cards import text_card
from gui.table import turns
from gui.table.drawing import frame
from gui.table.drawing.layout import Drawing, TrayLayout
from gui.table.game_table import GameTable
from gui.table.view import Action, Die, Role, Spot, View
from gui.words.game import Explanation, GameWords, RuleWords


@dataclass(frozen=True)
class TopTurn(Turn):
    dice: tuple = UNTHROWN
    throws: tuple = ()

    @property
    def throwable(self):
        return () if self.thrown else tuple(PLACES)

    @property
    def points(self):
        return max(self.dice)

    def apply(self, move):
        if not isinstance(move, Throw) or move.places != self.throwable:
            raise IllegalMove(Illegal.OTHER_GAME)
        return TopTurn(move.faces, (move,))

    def check_score(self):
        if not self.thrown:
            raise IllegalMove(Illegal.THROW_FIRST)


@dataclass(frozen=True)
class TopRules(Rules):
    game: ClassVar = "top-die"
    title: ClassVar = "Top die"

    rounds: int = house_rule(3, range(1, 10))

    def new_turn(self, round_):
        return TopTurn()


class TopWords(GameWords):
    def blurb(self):
        return "The highest die counts."

    def house_rules(self):
        return {"rounds": RuleWords("Rounds", {})}

    def explain(self, state, seat, row, round_):
        turn = state.seats[seat].turns[round_]
        return Explanation((f"The highest: {turn.points}",), (turn.dice,))


class TopTable(GameTable):
    words = TopWords()
    drawing = Drawing(TrayLayout, frame.draw_top)

    def compose(self, moment):
        view, turn = turns.whose_turn(View, moment.state), moment.state.turn
        if not turn.thrown:
            return replace(
                view, actions=(Action(Role.STEP, "Throw", moment.throw(), primary=True),)
            )
        dice = tuple(Die(Spot.TABLE, face, throws=1) for face in turn.dice)
        return replace(view, dice=dice, actions=(turns.write_action(turn.points),))


class TopUi:
    words, table = TopWords(), TopTable()

    def draw_cover(self, canvas, rect):
        draw_flat_die(canvas, rect.adjusted(0, 0, rect.height() - rect.width(), 0), 6)

    def rules_page(self, rules, turn):
        return [text_card(rules.title, self.words.blurb())]

    def draw_poster(self, canvas, rect, rules, turn, look):
        draw_heading(canvas, rect, rules.title)

    def printables(self):
        return []
