"""Puts a player's feat into words, for the finish."""

from engine.highlights import AnyFeat
from engine.rules import Feat, Rules
from gui.kit.i18n import tr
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
