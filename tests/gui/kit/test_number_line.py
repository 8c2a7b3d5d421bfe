from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF

from engine.questions import Step
from gui.kit.number_line import NumberLine, reach


@pytest.mark.parametrize(("values", "first"), [([], 0), ([17], 0), ([3, -1], -5), ([-6], -10)])
def test_the_line_grows_to_the_left_only_when_a_sum_needs_it(values, first):
    assert reach(values) == range(first, 21)


def test_the_line_moves_up_to_large_numbers():
    assert reach([37, 43]) == range(30, 51)
    assert reach([37, 54]) == range(35, 56)
    for start in range(-9, 101):
        for change in (-6, 6, 12):
            line = reach([start, start + change])
            assert {start, start + change} <= set(line)
            assert len(line) <= 36


@pytest.mark.parametrize(("width", "size"), [(600, 20), (600, 37), (960, 37), (1300, 37)])
def test_labels_never_run_together_and_ten_is_always_there(qapp, width, size):
    for step in (Step(start, change) for start in range(-4, 12) for change in (-5, -1, 1, 2, 6)):
        ends = step.start, step.result
        labels = NumberLine(QRectF(0, 0, width, 150), reach(ends), size).labels(ends)
        assert {0, 10, *ends} <= labels.keys()
        gaps = [right.left() - left.right() for left, right in pairwise(labels.values())]
        assert min(gaps) >= size / 4
