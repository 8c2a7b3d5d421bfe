from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton

from gui.coach.lab import experiments
from gui.coach.lab_chart import LabChart
from gui.coach.lab_page import LabPage
from gui.kit.theme import theme

MOVING, STILL = SimpleNamespace(animated=True), SimpleNamespace(animated=False)


def button(page, name):
    buttons = page.findChildren(QAbstractButton)
    return next(each for each in buttons if each.isVisible() and each.accessibleName() == name)


@pytest.fixture
def click(qtbot):
    return lambda page, name: qtbot.mouseClick(button(page, name), Qt.MouseButton.LeftButton)


def bar_pixels(widget):
    image, colour = widget.grab().toImage(), QColor(theme.palette.positive).rgb()
    spots = ((x, y) for x in range(0, image.width(), 6) for y in range(0, image.height(), 6))
    return sum(image.pixel(x, y) == colour for x, y in spots)


def test_ten_thousand_throws_come_close_to_the_exact_chances(qtbot, show, click):
    page = show(LabPage, STILL)
    click(page, "Yap")
    with qtbot.waitSignal(page.lab.finished, timeout=60_000):
        click(page, "Throw 10,000 times")
    assert page.lab.mean == pytest.approx(17.5, abs=0.3)
    said = page.findChild(LabChart).accessibleName()
    assert said.startswith("Yap. 10,000 thrown")
    assert said.endswith("Exact chance: average 17.5")


def test_the_bars_grow_and_a_second_press_hurries_them(qtbot, show):
    page = show(LabPage, MOVING)
    qtbot.keyClick(button(page, "Throw 10 times"), Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: page.lab.thrown > 0)
    assert page.lab.running
    first = page.lab.counts.copy()
    with qtbot.waitSignal(page.lab.finished):
        qtbot.keyClick(button(page, "Throw 10 times"), Qt.Key.Key_Return)
    assert page.lab.thrown == 10
    assert page.lab.counts >= first


def test_another_row_drops_the_run(qtbot, show, click):
    page = show(LabPage, MOVING)
    click(page, "Throw 100 times")
    click(page, "Uggle")
    qtbot.waitUntil(lambda: list(page.lab.exact) == [-20, 20])
    assert (page.lab.thrown, page.lab.running) == (0, False)


def test_the_projector_shows_the_same_bars_and_no_controls(qtbot, show, click):
    page = show(LabPage, STILL)
    twin = page.projected()
    qtbot.addWidget(twin)
    twin.resize(1280, 800)
    assert bar_pixels(twin) == 0
    with qtbot.waitSignal(page.lab.finished):
        click(page, "Throw 100 times")
    assert bar_pixels(twin) > 100
    assert not twin.findChildren(QAbstractButton)


def test_with_large_text_arrows_reach_every_subject(qtbot, show, click):
    theme.text = 2.0
    page = show(LabPage, STILL)
    for subject in (*experiments()[1:], experiments()[0]):
        click(page, "Next experiment")
        with qtbot.waitSignal(page.lab.finished):
            click(page, "Throw 10 times")
        assert page.lab.subject == subject
        page.grab()  # Painting it must not raise.
    chart = page.findChild(LabChart)
    assert chart.visibleRegion().boundingRect() == chart.rect()
