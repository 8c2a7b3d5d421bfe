"""The pad, the buttons and the words with which a pupil answers a sum, in any game."""

from dataclasses import replace

from engine.clues import clue_for
from engine.moves import Answer, Reveal
from engine.questions import Question, Topic
from gui.kit.i18n import number, tr
from gui.table.draft import Draft
from gui.table.view import ERASE, Action, PadKey, Role, V
from gui.words.strategies import clue_sentences
from gui.words.sums import expression

MOST_DIGITS = 4


def typed_number(draft: Draft) -> int | None:
    """The number that has been typed, or None while it has no digit."""
    return int(draft.typed) if draft.typed.strip("-") else None


def in_the_box(draft: Draft) -> str:
    """What the answer's box shows."""
    return draft.typed.replace("-", "−") or "?"


def clue_lines(question: Question) -> list[str]:
    """The clue in words, once there has been a wrong answer. Only a step is hopped on a line."""
    if not question.tries:
        return []
    return clue_sentences(clue_for(question), on_a_line=question.topic is Topic.STEP)


def with_answer_pad(view: V, draft: Draft, question: Question, signed: bool = True) -> V:
    """`view` with the pad and the buttons. After a wrong answer, its verdict is the clue.

    The pad has a minus key if `signed`.
    """
    prompt, clue = tr("What does it make?"), clue_lines(question)
    spoken = tr("What is {sum}?", sum=expression(question.terms))
    if question.tries:
        prompt = tr("Not {guess}. Have another go!", guess=number(question.tries[-1]))
        spoken = " ".join((prompt, *clue))
    missing = tr("Minus how much?") if draft.typed == "-" else tr("Type your answer first")
    answer = Action(Role.STEP, tr("Answer"), None, missing)
    if (guess := typed_number(draft)) is not None:
        answer = Action(Role.STEP, tr("Answer"), (Answer(guess),), primary=True, key=tr("Enter"))
    pad = tuple(key for key in _pad(draft) if signed or key.label != "−")
    keys = {key.label.replace("−", "-"): key.intent for key in pad if key.intent is not None}
    return replace(
        view,
        prompt=prompt,
        verdict=" ".join(clue),
        spoken=spoken,
        pad=pad,
        keys=keys | ({"\n": answer.intent} if answer.intent else {}),
        actions=(answer, Action(Role.OTHER, tr("Show me"), (Reveal(),), key=tr("Page Down"))),
    )


def _pad(draft: Draft) -> tuple[PadKey, ...]:
    typed = draft.typed
    room = len(typed.strip("-")) < MOST_DIGITS
    digits = [PadKey(each, draft.retyped(typed + each) if room else None) for each in "1234567890"]
    negated = draft.retyped(typed[1:] if typed.startswith("-") else "-" + typed)
    erase = PadKey(ERASE, draft.retyped(typed[:-1]) if typed else None, tr("Erase"))
    return (*digits[:5], PadKey("−", negated, tr("Minus")), *digits[5:], erase)


def feedback(question: Question) -> str:
    """What is said once a question is closed. A sum that was only shown gets nothing."""
    if question.solved:
        return tr("Right!")
    return tr("This is how it goes.") if question.tries else ""
