"""How a sum is worked out, in a teacher's words: its method, and the clue after a wrong answer."""

from engine.clues import Clue
from engine.questions import Step
from engine.slips import Slip
from gui.kit.i18n import number, tr, trn
from gui.words.sums import equation, expression

_MOST_TERMS_REPEATED = 4


def method(step: Step) -> str:
    """The two equations of a step that crosses a ten or zero. Other steps need no words."""
    if step.ten_crossed is None:
        return ""
    first, second = (_unbroken(equation(hop.terms)) for hop in step.hops)
    return tr("First {first}, then {second}", first=first, second=second)


def slip_tip(slip: Slip) -> str:
    """What to tell a pupil who has made this mistake."""
    return {
        Slip.COUNTED_THE_START: tr("Count the hops, not the number that you start on."),
        Slip.ADDED: tr("Look at the sign: minus goes left."),
        Slip.LOST_THE_MINUS: tr("Numbers to the left of 0 have a minus sign."),
    }[slip]


def clue_sentences(clue: Clue, on_a_line: bool) -> list[str]:
    """The clue in words. The last is a question, and its answer is the one that is owed.

    Hops are spoken of only `on_a_line`, where the pupil can see a number line.
    """
    tip = [slip_tip(clue.slip)] if clue.slip and on_a_line else []
    if clue.done is None:
        return [*tip, *_count_from_the_start(clue.left, on_a_line)]
    done, left = _unbroken(equation(clue.done.terms)), _unbroken(expression(clue.left))
    if len(clue.left) > _MOST_TERMS_REPEATED:
        return [tr("First {sum}.", sum=done), tr("Go on from there. What does it all make?")]
    working = [tr("First {sum}.", sum=done), tr("What is {sum}?", sum=left)]
    if clue.splits_a_number and not tip:
        part, rest = abs(clue.done.change), abs(clue.left[1])
        split = tr("Split {whole} into {part} and {rest}.", whole=part + rest, part=part, rest=rest)
        return [split, *working]
    return [*tip, *working]


def _count_from_the_start(terms: tuple[int, ...], on_a_line: bool) -> list[str]:
    step = Step(terms[0], sum(terms[1:]))
    start, count = number(step.start), abs(step.change)
    if count == 0:
        return [tr("There is nothing to add."), tr("Which number do you start with?")]
    if on_a_line and step.change > 0:
        how = trn("Hop {n} step to the right.", "Hop {n} steps to the right.", count)
    elif on_a_line:
        how = trn("Hop {n} step to the left.", "Hop {n} steps to the left.", count)
    elif step.change > 0:
        how = trn("Count {n} step up.", "Count {n} steps up.", count)
    else:
        how = trn("Count {n} step down.", "Count {n} steps down.", count)
    return [f"{tr('Start at {start}.', start=start)} {how}", tr("Which number do you reach?")]


def _unbroken(arithmetic: str) -> str:
    """The same with no-break spaces, so that no line ends in the middle of an equation."""
    return arithmetic.replace(" ", "\N{NO-BREAK SPACE}")
