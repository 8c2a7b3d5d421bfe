"""Puts a player's feat into words, for the finish."""

from collections.abc import Sequence

from engine.highlights import AnyFeat
from engine.questions import Question
from engine.rules import Feat, Rules
from engine.state import State
from gui.kit.i18n import tr, trn
from gui.words.game import GameWords
from gui.words.sums import faces, points


def praise_for(feat: Feat, rules: Rules, words: GameWords) -> str:
    """The short line that stands under the player's name."""
    match feat:
        case AnyFeat.LED, (count,):
            return tr("In the lead for {count} rounds", count=count)
        case AnyFeat.ALL_SUMS, (count,):
            return tr("Got all {count} sums right", count=count)
        case AnyFeat.TOP_OF_ROUND, (round_, score) if rules.numbered:
            return tr("Best in round {n} with {points}", points=points(score, rules), n=round_ + 1)
        case AnyFeat.TOP_OF_ROUND, (round_, score):
            row = rules.row_name(round_)
            return tr("Best on {row} with {points}", points=points(score), row=row)
        case AnyFeat.GOOD_ROUND, (_, score) if rules.numbered:
            return tr("Got {points} in one round", points=points(score, rules))
        case AnyFeat.GOOD_ROUND, (round_, score):
            return tr("Got {points} on {row}", points=points(score), row=rules.row_name(round_))
        case AnyFeat.ALIKE, (count, face):
            return tr("Threw {count} {faces} at once", count=count, faces=faces(face))
    return words.feat(feat)


def sums_solved(questions: Sequence[Question]) -> str:
    """How a player's sums went. It counts those that were solved, and never those that were not."""
    solved = sum(each.solved for each in questions)
    at_once = sum(each.right_first_time for each in questions)
    if at_once == len(questions) > 1:
        return tr("Got all {count} sums right", count=at_once)
    if 0 < at_once < solved:
        return tr("Solved {count} sums, {at_once} at the first try", count=solved, at_once=at_once)
    return trn("Solved {n} sum", "Solved {n} sums", solved) if solved else ""


def sums_solved_together(state: State) -> str:
    solved = sum(each.solved for seat in state.seats for each in seat.questions)
    return tr("Together you solved {count} sums", count=solved) if solved > 1 else ""
