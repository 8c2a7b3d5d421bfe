"""A pupil owes an answer."""

from dataclasses import replace

from engine.moves import Answer, Reveal
from engine.players import Level
from engine.pluss.turn import NUMBER_LINE
from engine.questions import Question, Topic
from gui.games.pluss.view import NumberLine, PlussDraft, PlussView
from gui.kit.i18n import number, tr
from gui.table.turns import Moment
from gui.table.view import ERASE, Action, Intent, PadKey, Role
from gui.words.sums import expression

MOST_DIGITS = 4


def asking(view: PlussView, moment: Moment[PlussDraft], question: Question) -> PlussView:
    typed = moment.draft.typed
    start = question.terms[0] if question.topic is Topic.STEP else None
    view = replace(
        view,
        equation=f"{expression(question.terms)} =",
        answer=typed.replace("-", "−") or "?",
        spoken=tr("What is {sum}?", sum=expression(question.terms)),
    )
    has_line = question.topic is not Topic.TOTAL
    if moment.state.player.level is Level.TOGETHER:
        reveal = Action(Role.STEP, tr("Show the answer"), (Reveal(),), primary=True)
        line = NumberLine(start) if has_line else None
        return replace(view, verdict=tr("What does it make?"), line=line, actions=(reveal,))
    if question.tries:
        prompt = tr("Not {guess}. Have another go!", guess=number(question.tries[-1]))
        view = replace(view, spoken=prompt)
    else:
        prompt = tr("What does it make?") if has_line else tr("Add up all your points!")
    answer = Action(Role.STEP, tr("Answer"), None, tr("Type your answer first"))
    if typed.strip("-"):
        answer = Action(Role.STEP, tr("Answer"), (Answer(int(typed)),), tr("Enter"), primary=True)
    pad = _pad(typed)
    keys = {key.label.replace("−", "-"): key.intent for key in pad if key.intent is not None}
    clicks: dict[int, Intent] = {value: (Answer(value),) for value in NUMBER_LINE}
    return replace(
        view,
        prompt=prompt,
        line=NumberLine(start, answers=clicks) if has_line else None,
        pad=pad,
        keys=keys | ({"\n": answer.intent} if answer.intent else {}),
        actions=(answer, Action(Role.OTHER, tr("Show me"), (Reveal(),), tr("Page Down"))),
    )


def _pad(typed: str) -> tuple[PadKey, ...]:
    room = len(typed.strip("-")) < MOST_DIGITS
    digits = [
        PadKey(digit, PlussDraft(typed=typed + digit) if room else None) for digit in "1234567890"
    ]
    negated = typed[1:] if typed.startswith("-") else "-" + typed
    erase = PadKey(ERASE, PlussDraft(typed=typed[:-1]) if typed else None, tr("Erase"))
    return (*digits[:5], PadKey("−", PlussDraft(typed=negated), tr("Minus")), *digits[5:], erase)


def feedback(question: Question) -> str:
    if question.solved:
        return tr("Right!")
    return tr("This is how it goes.") if question.tries else ""
