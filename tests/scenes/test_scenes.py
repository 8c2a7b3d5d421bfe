"""No screen or paper has a flaw that `flaws.py` can find, and every page is among them."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QPushButton, QWidget

from gui.kit.canvas import Canvas
from gui.kit.theme import theme
from tests.gui_modules import page_names
from tests.scenes.flaws import Inspection
from tests.scenes.scenes import SCENES
from tests.scenes.shots import shots
from tests.scenes.stage import LOOKS, SIZES

SMALL, WIDE = SIZES
SIZE_FOR = {"sv": SMALL, "nb": SMALL, "en": WIDE}
"""Each language is tried in one size, and the languages of the classroom in the tighter one."""
TRIED = [look for look in LOOKS if look.size == SIZE_FOR[look.language]]

pytestmark = pytest.mark.usefixtures("qapp", "unsynced")


def flaws_of(scene, looks):
    inspection = Inspection()
    for shot in shots(scene, looks):
        inspection.inspect(shot)
    return "\n".join(inspection.flaws())


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_has_no_flaw(name):
    flaws = flaws_of(SCENES[name], TRIED)
    assert not flaws, flaws


def test_every_page_has_a_scene():
    assert page_names() - {name.split("/")[0] for name in SCENES} == set()


class Flawed(QWidget):
    def __init__(self, window):
        super().__init__(window)
        self.resize(400, 300)
        for name in ("one", "other"):
            QPushButton(self, objectName=name).resize(80, 20 if theme.text > 1 else 40)
        self.show()

    def paintEvent(self, event):
        with Canvas(self) as canvas:
            canvas.text(QRectF(0, 100, 30, 20), "Far too long", 16, "red")
            if theme.text == 1:
                canvas.text(QRectF(0, 200, 400, 30), "Only in usual text", 16, "red")


def test_each_kind_of_flaw_is_found():
    flaws = flaws_of(lambda stage: lambda: Flawed(stage.window), TRIED[:2])
    assert "“Far too long” is cut" in flaws
    assert "“Only in usual text” is dropped" in flaws
    assert "“one” overlaps “other”" in flaws
    assert "“one” 40 → 20" in flaws
