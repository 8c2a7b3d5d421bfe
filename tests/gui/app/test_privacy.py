"""What is for the teacher alone never reaches the class unasked, by whatever way."""

from unittest.mock import patch

import pytest

from engine.store.class_rows import ClassPupil, SchoolClass
from gui.system.audience import Audience

PRIVATE = {
    "report": ["classroom", "Teacher’s report"],
    "family names": ["classroom", "Edit the class"],
    "answers, replayed": ["history", "Step through"],
    "hidden totals, exported": ["history", "Export"],
}


@pytest.fixture(params=PRIVATE)
def private(request, omkast):
    """A window on one screen, with a private page in view."""
    app = omkast()
    app.window.store.classes.save(SchoolClass("3b", "3B", (ClassPupil("e", "Emma", "Berg"),)))
    app.command("classroom")
    app.click("Start")
    app.press("Space", "1", "2", "Space", "9", "9", "Return")
    app.window.session.hide_ranking(True)
    command, app.way_in = PRIVATE[request.param]
    app.command(command)
    app.click(app.way_in)
    assert app.page.private and [each.text for each in app.window.stack.dialogs] == []
    return app


def nothing_private(app):
    return not any(each.private for each in app.window.stack.pages)


def test_the_projector_closes_it_in_view_or_under_the_rules(private):
    private.press("F8")
    assert nothing_private(private)
    private.press("F8")
    private.click(private.way_in)
    private.press("F1", "F8", "Esc")
    assert nothing_private(private)


def test_leave_to_show_it_is_for_one_showing(private):
    private.press("F8")
    private.click(private.way_in)
    assert nothing_private(private) and "Emma" not in private.window.stack.dialogs[0].text
    private.click("Show")
    private.press("F1", "Esc")
    assert private.page.private
    private.press("F8", "F8")
    assert nothing_private(private)


def test_a_question_that_names_a_pupil_goes_when_the_second_screen_does(omkast):
    app = omkast()
    app.window.store.classes.save(SchoolClass("3b", "3B", (ClassPupil("e", "Emma", "Berg"),)))
    app.command("classroom")
    app.click("Edit the class", "Delete Emma Berg")
    with patch.object(type(app.window.projector), "audience", Audience.EVERYONE):
        app.window.projector.changed.emit()
    assert nothing_private(app) and not app.window.stack.dialogs
