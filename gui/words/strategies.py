"""How a sum is worked out, in a teacher's words: its method, and the clue after a wrong answer."""

from engine.clues import Clue
from engine.questions import Step
from engine.slips import Slip
from engine.strategies import Idea, best_strategy
from gui.kit.i18n import number, tr, trn
from gui.words.sums import equation, expression

_MOST_TERMS_REPEATED = 4


def method(step: Step) -> str:
    """How a sum is best worked out. One that is simply counted needs no words."""
    strategy = best_strategy(step)
    first, *then = (_unbroken(equation(hop.terms)) for hop in strategy.hops)
    if strategy.idea is Idea.COUNT_UP:
        begin, gap = strategy.whole.terms
        return trn(
            "A short cut: from {a} up to {b} is {n} step.",
            "A short cut: from {a} up to {b} is {n} steps.",
            gap,
            a=begin,
            b=step.start,
        )
    if then and strategy.idea is Idea.DOUBLE:
        return tr("A double first: {first}, then {second}", first=first, second=then[0])
    if then:
        return tr("First {first}, then {second}", first=first, second=then[0])
    if fact := strategy.fact:
        if strategy.idea is Idea.ONES:
            return _by_the_ones(step, fact)
        if strategy.idea is Idea.DOUBLE:
            return tr("A double: {sum}", sum=_unbroken(equation(fact.terms)))
        return tr("{a} and {b} are friends of ten.", a=fact.start, b=fact.change)
    if strategy.whole != step:
        return tr("Start with the larger number: {sum}", sum=first)
    return ""


def method_of_two(first: Step, second: Step) -> str:
    """How two steps in a row are worked out: which die is split at a ten, if one is."""
    for way in map(best_strategy, (first, second)):
        if way.idea is Idea.NEXT_TEN and len(way.hops) == 2:
            return _split(*(abs(hop.change) for hop in way.hops))
    begun, then = (_unbroken(equation(step.terms)) for step in (first, second))
    return tr("First {first}, then {second}", first=begun, second=then)


def _split(part: int, rest: int) -> str:
    return tr("Split {whole} into {part} and {rest}.", whole=part + rest, part=part, rest=rest)


def _by_the_ones(step: Step, fact: Step) -> str:
    if fact.start and fact.result:
        small, large = _unbroken(equation(fact.terms)), _unbroken(equation(step.terms))
        return tr("{small}, so {large}", small=small, large=large)
    tens, whole = sorted((step.start, step.result))
    return tr("{whole} is {tens} and {ones}.", whole=whole, tens=tens, ones=whole - tens)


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
    if clue.idea is Idea.COUNT_UP:
        how = tr("Start at {start} and count up to {end}.", start=clue.origin, end=clue.left[0])
        return [how, tr("How many steps is that?")]
    if clue.done is None:
        return [*(tip or _opening(clue)), *_count_from_the_start(clue.left, on_a_line)]
    done, left = _unbroken(equation(clue.done.terms)), _unbroken(expression(clue.left))
    if len(clue.left) > _MOST_TERMS_REPEATED:
        return [tr("First {sum}.", sum=done), tr("Go on from there. What does it all make?")]
    return [*(tip or _opening(clue)), tr("First {sum}.", sum=done), tr("What is {sum}?", sum=left)]


def _opening(clue: Clue) -> list[str]:
    """Why the clue begins as it does, if that needs saying."""
    if clue.idea is Idea.DOUBLE:
        return [tr("It is nearly a double.")]
    if clue.idea is Idea.NEXT_TEN and clue.done:
        return [_split(abs(clue.done.change), abs(clue.left[1]))]
    return [tr("Take the larger number first.")] if clue.swapped else []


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
