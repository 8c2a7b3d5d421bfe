"""After a wrong answer, what is said, drawn and asked is one step, and leads to the answer."""

import re
from itertools import product

import pytest

from engine.clues import clue_for
from engine.questions import Question, Step, Topic
from engine.slips import Slip, slip_answers
from gui.kit.i18n import set_language
from gui.table.answering import clue_lines
from gui.words.strategies import method

CHANGES = [*range(-6, 0), *range(1, 7)]
STEPS = [Step(start, change) for start in range(-9, 101) for change in CHANGES]
ARITHMETIC = re.compile(r"−?\d+(?:\s[+−]\s\d+)+")


@pytest.fixture(params=["en", "sv", "nb"])
def language(request):
    set_language(request.param, qt_too=False)
    yield
    set_language("en", qt_too=False)


def missed_steps():
    """Every step, with each known slip and with an answer that is simply wrong."""
    for step in STEPS:
        for guess in {*slip_answers(step).values(), 999}:
            yield Question(Topic.STEP, 0, step.terms, (guess,))


def missed_rounds():
    for a, b, c, d, e in product(range(1, 7), repeat=5):
        yield Question(Topic.ROUND, 0, (a, b, -c, d, -e), (999,))


def missed_totals():
    for count in (1, 2, 3):
        for terms in product((-9, -1, 0, 3, 10, 16), repeat=count):
            yield Question(Topic.TOTAL, 0, terms, (999,))


def terms_in(sentence):
    """The signed terms of the sum that a sentence holds."""
    written = "".join(ARITHMETIC.search(sentence)[0].split()).replace("−", "-")
    return tuple(map(int, re.findall(r"[+-]?\d+", written)))


def test_what_is_drawn_runs_from_the_start_to_the_answer():
    for question in (*missed_steps(), *missed_rounds(), *missed_totals()):
        clue = clue_for(question)
        assert sum(clue.left) == question.answer
        if clue.done:
            assert clue.done.start in question.terms[:2]
            assert clue.done.result == clue.left[0]
            assert len(clue.left) > 1
        else:
            assert clue.left == question.terms[:: -1 if clue.swapped else 1]


def test_what_is_said_and_asked_is_what_is_drawn(language):
    for question in (*missed_steps(), *missed_rounds(), *missed_totals()):
        clue, (*_, told, asked) = clue_for(question), clue_lines(question)
        assert asked.endswith("?")
        if clue.done:
            assert (terms_in(told), terms_in(asked)) == (clue.done.terms, clue.left)
        elif clue.origin:
            assert re.findall(r"\d+", told) == [
                str(clue.origin),
                str(clue.origin + question.answer),
            ]
        elif change := sum(clue.left[1:]):
            numbers = re.findall(r"-?\d+", told.replace("−", "-"))
            assert numbers == [str(clue.left[0]), str(abs(change))]


def test_a_hop_is_said_to_go_the_way_of_its_sign():
    for question in missed_steps():
        wrong_way = "to the left." if question.terms[1] > 0 else "to the right."
        assert wrong_way not in " ".join(clue_lines(question))


def test_no_hops_are_spoken_of_where_there_is_no_line():
    for question in missed_totals():
        assert "hop" not in " ".join(clue_lines(question)).lower()


def test_a_long_total_is_not_written_out_again():
    lines = clue_lines(Question(Topic.TOTAL, 0, (12,) * 99, (1,)))
    assert lines[-1] == "Go on from there. What does it all make?"


@pytest.mark.parametrize(
    ("terms", "guess", "slip", "tip", "left"),
    [
        ((4, -6), 2, Slip.LOST_THE_MINUS, "Numbers to the left of 0", (0, -2)),
        ((7, -2), 9, Slip.ADDED, "Look at the sign", (7, -2)),
        ((37, 5), 41, Slip.COUNTED_THE_START, "Count the hops", (38, 4)),
        ((8, 6), 1, None, "Split 6 into 2 and 4", (10, 4)),
        ((5, 6), 1, None, "It is nearly a double", (10, 1)),
        ((1, 6), 1, None, "Take the larger number first", (6, 1)),
        ((1, 6), 6, Slip.COUNTED_THE_START, "Count the hops", (6, 1)),
        ((8, -6), 5, None, "Start at 6 and count up to 8", (8, -6)),
    ],
)
def test_a_known_slip_is_answered_as_that_slip(terms, guess, slip, tip, left):
    question = Question(Topic.STEP, 0, terms, (guess,))
    assert (clue_for(question).slip, clue_for(question).left) == (slip, left)
    assert clue_lines(question)[0].startswith(tip)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ((7, 1), ""),
        ((1, 6), "Start with the larger number: 6 + 1 = 7"),
        ((6, 5), "A double first: 5 + 5 = 10, then 10 + 1 = 11"),
        ((12, -6), "A double: 6 + 6 = 12"),
        ((37, 3), "7 and 3 are friends of ten."),
        ((8, -6), "A short cut: from 6 up to 8 is 2 steps."),
        ((56, -6), "56 is 50 and 6."),
        ((53, 4), "3 + 4 = 7, so 53 + 4 = 57"),
        ((52, -6), "First 52 − 2 = 50, then 50 − 4 = 46"),
    ],
)
def test_a_sum_is_explained_in_the_way_that_fits_it(terms, words):
    assert method(Step(*terms)).replace("\N{NO-BREAK SPACE}", " ") == words
