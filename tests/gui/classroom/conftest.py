import pytest
from PySide6.QtWidgets import QApplication

from gui.kit.i18n import tr

GIVEN = "Åsa Bjørn Noah Zoë Märta Liam Olivia Jakob Nora Filip Ella Lucas Maja Oskar Sofie Aksel"
GIVEN += " Ingrid Yusuf Leah Isak Frida Theodor Amina Kasper Tuva Vetle"


@pytest.fixture
def class_of_28():
    return ["Emma Berg", "Emma Bakke", *(f"{given} Lindström" for given in GIVEN.split())]


@pytest.fixture
def classroom(omkast):
    """A window at the classroom screen; with `names`, they have been pasted and kept."""

    def open_classroom(names=(), **options):
        app = omkast(**options)
        app.window.pages.classroom()
        QApplication.processEvents()
        if names:
            QApplication.clipboard().setText("\n".join(names))
            app.press("Ctrl+V")
            app.click("next step")
        return app

    yield open_classroom
    QApplication.clipboard().clear()


@pytest.fixture
def other_ways(classroom):
    """As `classroom`, one step on."""

    def open_other_ways(names=(), **options):
        app = classroom(names, **options)
        app.click(tr("Other ways to play"))
        return app

    return open_other_ways
