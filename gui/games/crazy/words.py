"""Crazy's rows, stunts and scores, in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, assert_never, cast

from engine.crazy.medals import BOLD_BID, GREAT_SNURR
from engine.crazy.moves import Bid, SpoiledFinal
from engine.crazy.rows import SNURR, SUMMA, Row, Stunt
from engine.crazy.rules import CrazyFeat, CrazyRules
from engine.crazy.scoring import ExplainedScore, Verdict
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.moves import Score
from engine.rules import Feat
from engine.state import State
from gui.kit.i18n import tr, trn
from gui.words.chances import faces_text
from gui.words.game import ChoiceWords, Explanation, FinalSwitch, GameWords, RuleWords
from gui.words.sums import equation, faces, points

if TYPE_CHECKING:
    from engine.odds.choices import Reroll


class CrazyWords(GameWords):
    def blurb(self) -> str:
        return tr("Nose on the table, yodel, throw blind! A party game from Sweden.")

    def house_rules(self) -> dict[str, RuleWords]:
        return {
            "whomp": RuleWords(
                tr("What are three or more threes worth in Whomp?"),
                {"sum": tr("Whomp counts the sum"), "triple": tr("Whomp counts triple")},
            ),
            "floor_die": RuleWords(
                tr("May Spel’s floor die be thrown again?"),
                {
                    "pick-up": tr("The floor die may be picked up"),
                    "stays": tr("The floor die stays"),
                },
            ),
            "bwap": RuleWords(
                tr("When does a five spoil Bwap?"),
                {
                    "final": tr("A five at the end spoils Bwap"),
                    "rerolls": tr("A five in a reroll spoils Bwap too"),
                },
            ),
            "gluten_twenty": RuleWords(
                tr("What is exactly 20 worth in Uggle-Gluten?"),
                {
                    1: tr("Uggle-Gluten: 20 gives 1 point"),
                    40: tr("Uggle-Gluten: 20 gives 40 points"),
                },
            ),
            "crazy_reroll": RuleWords(
                tr("Must you reroll on the last row, Crazy?"),
                {"required": tr("Crazy needs a reroll"), "optional": tr("Crazy needs no reroll")},
            ),
            "half": RuleWords(
                tr("How much of the game?"),
                {"both": tr("Whole game"), "first": tr("First half"), "second": tr("Second half")},
            ),
        }

    def explain(self, state: State, seat: int, row: str, round_: int | None) -> Explanation:
        assert isinstance(state.rules, CrazyRules)
        turns = cast(tuple[CrazyTurn, ...], state.seats[seat].turns)
        current = cast(CrazyTurn | None, state.turn) if state.waiting[:1] == (seat,) else None
        scored = state.rules.explained_column(turns, current)[row]
        lines = arithmetic(scored), verdict(scored)
        if round_ is None:
            return Explanation((derived_rule_line(row), *lines))
        if scored.verdict is Verdict.BEST_THROW:
            return Explanation(lines, tuple(throw.faces for throw in turns[round_].throws))
        return Explanation(lines, (turns[round_].counted,))

    def own_move(self, move: Bid, turn: CrazyTurn) -> str:
        return tr("Bids {amount}", amount=move.amount)

    def choice(self, choice: "Bid | Reroll | Score", turn: CrazyTurn) -> ChoiceWords:
        if isinstance(choice, Bid):
            return ChoiceWords(tr("bid {bid}", bid=choice.amount))
        thrown = () if isinstance(choice, Score) else choice.places
        kept = tuple(place for place in PLACES if place not in thrown and place != turn.floor)
        if not thrown:
            return ChoiceWords(tr("stop"), kept)
        dice = dice_to_keep(sorted(turn.dice[place] for place in kept))
        text = tr("keep {dice}", dice=dice) if kept else tr("throw them all")
        if turn.floor is not None and turn.floor not in thrown:
            text = tr("{choice}; leave the floor die", choice=text)
        return ChoiceWords(text, kept)

    def places_off_table(self, turn: CrazyTurn) -> tuple[int, ...]:
        return () if turn.floor is None else (turn.floor,)

    def final_switch(self, turn: CrazyTurn) -> FinalSwitch | None:
        if not turn.row.spoiler:
            return None
        return FinalSwitch(tr("A reroll showed a five"), SpoiledFinal)

    def feat(self, feat: Feat) -> str:
        match feat:
            case CrazyFeat.LUCKY_SNURR, (summa, snurr):
                return tr("Snurr turned {summa} into {snurr}", summa=summa, snurr=snurr)
            case CrazyFeat.BID_HIT, (bid,):
                return tr("Aimed for {bid} and hit it", bid=bid)
        return tr("Threw a straight: {run}", run=", ".join(map(str, feat.numbers)))

    def medal_tasks(self, troll: str) -> dict[str, str]:
        return {
            "crazy": tr("Beat the {troll} at Crazy", troll=troll),
            "bid": tr("Hit your bid in Ztilhsak"),
            "straight": tr("Get a straight in Dink-Dink"),
            "five-alike": tr("End a turn with five alike"),
            "bold-bid": tr("Bid {bid} or more, and hit it", bid=BOLD_BID),
            "snurr": tr("Get a Snurr over {points}", points=GREAT_SNURR),
        }


def dice_to_keep(kept: Sequence[int]) -> str:
    """Name some dice by their faces. A lone “3” after “keep” would be read as three dice."""
    return tr("the {face}", face=kept[0]) if len(kept) == 1 else faces_text(kept)


def stunt_line(stunt: Stunt) -> str:
    """The stunt as a short call, for the table."""
    return {
        Stunt.FLOOR: tr("One die goes on the floor!"),
        Stunt.NOSE: tr("Nose on the table, for every throw!"),
        Stunt.CHANT: tr("Chant “Whomp-whomp-whomp” for every throw!"),
        Stunt.CHIN: tr("Chin on the table, for every throw!"),
        Stunt.DODGE: tr("Watch out for the fives!"),
        Stunt.OWL: tr("Aim for low numbers!"),
        Stunt.YODEL: tr("First, a proper yodel!"),
        Stunt.FLIP: tr("The undersides count!"),
        Stunt.TARGET: tr("Call your sum!"),
        Stunt.DARK: tr("Shut your eyes and shake!"),
        Stunt.SHOULDER: tr("Throw behind your back!"),
        Stunt.ONE_THROW: tr("One throw only!"),
        Stunt.NEIGHBOUR: tr("Your neighbour throws for you!"),
        Stunt.BLINDFOLD: tr("Blindfold on!"),
    }.get(stunt, tr("Just throw!"))


def rule_line(row: Row) -> str:
    """The row's rule in a line. It follows the house rules in force."""
    return {
        "Spel": tr("Each die on the table that shows 1 gives 1 point."),
        "Wonk": tr("Add up everything but the twos."),
        "Whomp": tr("Three or more threes? Add them up!")
        if row.factor == 1
        else tr("Three or more threes? Add them up, times 3!"),
        "Poyl": tr("Add up the fours."),
        "Bwap": tr("You must reroll twice. Never a five gives 25 points.")
        if row.spoiler
        else tr("You must reroll twice. No fives at the end gives 25 points."),
        "Thup": tr("Add up all five dice."),
        "Uggle": tr("Add up the dice. At most 10 gives 20 points. More gives −20."),
        "Uggle-Gluten": tr(
            "Add up the dice. Over {limit} gives 40 points, otherwise 1 point.", limit=row.target
        ),
        "Chomp": tr("At the end, add up the spots underneath."),
        "Ztilhsak": tr("Hit your bid exactly, or it counts as minus."),
        "Shooka": tr("Add up all five dice."),
        "Dink-Dink": "\n".join(
            (tr("1, 2, 3, 4, 5 gives 15 points."), tr("2, 3, 4, 5, 6 gives 20 points."))
        ),
        "Yap": tr("Add up all five dice."),
        "Yap-yap": tr("Three throws. Only the best one counts."),
        "Crazy": tr("Twice the sum. Reroll at least once.")
        if row.least_throws > 1
        else tr("Twice the sum."),
    }[row.name]


def derived_rule_line(name: str) -> str:
    """The rule of Summa, Snurr or Kashlitz, which are not thrown for."""
    if name == SUMMA:
        return tr("The rows from Spel to Thup, added up.")
    if name == SNURR:
        return tr("Summa with its digits turned round.")
    return tr("Your bid. You always get it.")


def arithmetic(scored: ExplainedScore) -> str:
    """The numbers behind a score, written out. Empty if there is nothing to work out."""
    terms = scored.terms
    match scored.verdict:
        case Verdict.TOO_FEW | Verdict.AVOIDED | Verdict.SPOILED | Verdict.BID:
            return ""
        case Verdict.STRAIGHT | Verdict.NO_STRAIGHT | Verdict.BEST_THROW:
            return ", ".join(map(str, terms))
        case Verdict.REVERSED:
            return f"{terms[0]} → {scored.points}"
        case _:
            return equation(terms) if len(terms) > 1 else ""


def verdict(scored: ExplainedScore) -> str:
    """The score and its reason. No colon stands between two numbers: in Norway that divides."""
    score, target, total = points(scored.points), scored.target, scored.total
    if scored.factor > 1:
        # Nordic schools multiply with a dot.
        product = tr("{factor} × {number}", factor=scored.factor, number=total)
        return f"{product} = {score}"
    match scored.verdict:
        case Verdict.SUM | Verdict.COLUMN | Verdict.REVERSED:
            return score
        case Verdict.MATCHING:
            return tr("Only the {faces} count: {points}", faces=faces(target), points=score)
        case Verdict.ALL_BUT:
            return tr("Without {faces}: {points}", faces=faces(target), points=score)
        case Verdict.TOO_FEW:
            return tr("Too few {faces}: {points}", faces=faces(target), points=score)
        case Verdict.AVOIDED:
            return tr("No {faces}: {points}", faces=faces(target), points=score)
        case Verdict.SPOILED:
            fives = max(1, len(scored.terms))
            return trn(
                "A five spoiled it: {points}", "The fives spoiled it: {points}", fives, points=score
            )
        case Verdict.AT_MOST:
            return tr("That is {limit} or less: {points}", limit=target, points=score)
        case Verdict.OVER:
            return tr("Over {limit} gives {points}", limit=target, points=score)
        case Verdict.UNDERSIDES:
            return tr("The undersides: {points}", points=score)
        case Verdict.BID:
            return tr("The bid: {points}", points=score)
        case Verdict.HIT:
            return tr("Bullseye: {points}", points=score)
        case Verdict.MISSED:
            if total > target:
                return tr("That is {gap} too many: {points}", gap=scored.gap, points=score)
            return tr("That is {gap} too few: {points}", gap=scored.gap, points=score)
        case Verdict.STRAIGHT:
            return tr("A straight: {points}", points=score)
        case Verdict.NO_STRAIGHT:
            return tr("No straight: {points}", points=score)
        case Verdict.BEST_THROW:
            return tr("The best throw: {points}", points=score)
        case unknown:
            assert_never(unknown)
