import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Refusal
from engine.files import FileProblem
from engine.rosters import Doubt, read_text
from engine.rosters.reading import read_bytes
from tests.class_lists import LANGUAGES, MAY_ASK, NOT_NAMES, SHAPES, written
from tests.ordinary_lists import CLEAR, DOUBTFUL, TWO_CLASSES

HARD = Path(__file__).parents[2] / "data" / "class-lists" / "hard"


def check(data, names, may_ask):
    """It comes back whole, or as a question with a right answer, and with no other column."""
    try:
        readings = read_bytes(data)
    except Refusal as refusal:
        assert may_ask
        assert refusal.cause is FileProblem.GARBLED
        return
    found = [list(map(str, each.names)) for each in readings]
    assert names in found if may_ask else found == [names]
    shown = " ".join(str(entry.name) for each in readings for entry in each.entries)
    assert not NOT_NAMES & set(shown.split())
    assert len({each.answers for each in readings}) == len(readings)


@pytest.mark.parametrize(
    "path", sorted(set(HARD.iterdir()) - set(HARD.glob("*.expected"))), ids=lambda path: path.stem
)
def test_the_hard_samples(path):
    names = path.with_suffix(".expected").read_text("utf-8").splitlines()
    if names == ["# must ask"]:
        assert len(read_bytes(path.read_bytes())) > 1
        return
    may_ask = names[0] == "# may ask"
    check(path.read_bytes(), names[may_ask:], may_ask)


@pytest.mark.parametrize("kind", SHAPES)
def test_each_kind_in_each_language(kind):
    for language in LANGUAGES:
        for seed in range(int(os.environ.get("OMKAST_SWEEP", 1))):
            check(*written(kind, language, seed), kind in MAY_ASK)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(list(SHAPES)), st.sampled_from(list(LANGUAGES)), st.integers())
def test_a_class_in_any_shape_comes_back_whole_or_as_a_question(kind, language, seed):
    check(*written(kind, language, seed), kind in MAY_ASK)


def read(source):
    return read_text(source) if isinstance(source, str) else read_bytes(source)


def names_in(readings):
    return [list(map(str, each.names)) for each in readings]


@pytest.mark.parametrize("kind", CLEAR)
def test_an_ordinary_list_gives_its_pupils_and_nobody_else(kind):
    source, names = CLEAR[kind]
    found = names_in(read(source))
    assert names in found if kind in DOUBTFUL else found == [names]


@pytest.mark.parametrize("kind", TWO_CLASSES)
def test_two_classes_are_offered_apart_and_together(kind):
    source, names = TWO_CLASSES[kind]
    readings = read(source)
    assert names_in(readings) == [names[:6], names[6:], names]
    assert readings[0].answers[0].doubt is Doubt.CLASSES


def test_a_remark_in_the_first_pupils_family_name_does_not_lose_the_pupil():
    rows = "Etternavn;Fornavn", "Lind slutter snart;Åsa", "Berg;Emma", "Lie;Ola", "Moe;Kari"
    [reading] = read_text("\n".join(rows))
    assert [name.given for name in reading.names] == ["Åsa", "Emma", "Ola", "Kari"]
