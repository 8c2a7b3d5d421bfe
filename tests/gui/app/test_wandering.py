"""Pages, questions, arriving files, deletions and undo, in any order.

After every step: no game has changed but the one at the table, nothing has gone that a question
did not name, nothing deleted is back, and the class sees nothing private unasked.
"""

import os
import random
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.crazy.rules import CrazyRules
from engine.players import Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson, Record
from engine.record_format import dumps
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from gui.system.request import Request
from tests.engine.store.playing import NOW, played, setup

WALKS = int(os.environ.get("OMKAST_WALKS", 2))
STEPS = 110
BUTTONS = ("Edit the class", "Delete", "Done", "Back", "Continue", "Start", "Step through")
BUTTONS += ("Teacher’s report", "Take out of the game", "Shuffle", "Export")


class Wanderer:
    def __init__(self, app, seed):
        self.app, self.chance, self.store = app, random.Random(seed), app.window.store
        self.stack, self.session = app.window.stack, app.window.session
        self.gone_games, self.gone_classes, self.gone_names = set(), set(), set()
        self.answered, self.files = "", 0
        for name in "AB":
            pupils = tuple(ClassPupil(f"{name}{n}", f"Pupil{name}{n}", "Ek") for n in range(3))
            self.store.classes.save(SchoolClass(name, name, pupils))
            players = [Player(each.given, id=each.id) for each in pupils]
            lesson = setup(PlussRules(), players, f"lesson {name}", lesson=Lesson(name))
            self.store.adopt(played(lesson, 10), NOW)

    def arrive(self):
        self.files += 1
        record = played(setup(CrazyRules(), "XY", f"file {self.files}"), 9)
        path = self.app.folder.parent / f"{self.files}.omkast"
        path.write_text(dumps(record), "utf-8")
        new_game = replace(record, moves=())
        self.app.window.grant(self.chance.choice([Request(path), Request(None, new_game)]))

    def press(self):
        table = self.stack.table_in_view and not self.stack.dialogs
        keys = ["Space", "Space", "Ctrl+Z", "Ctrl+Z", "P"] if table else ["Esc", "Down", "F8"]
        self.app.press(self.chance.choice(keys))

    def open_page(self):
        if not self.stack.dialogs:
            self.app.command(self.chance.choice(["classroom", "classroom", "history", "players"]))

    def click(self):
        if self.stack.dialogs:
            self.answered = self.stack.dialogs[0].text
            self.stack.dialogs[0].buttons[0].click()
            return
        found = [each for each in self.app.buttons() if each.accessibleName().startswith(BUTTONS)]
        if found:
            self.chance.choice(found).click()

    def type(self):
        fields = [each for each in self.app.page.findChildren(QLineEdit) if each.isVisible()]
        if fields and not self.stack.dialogs and type(self.app.page).__name__ != "HistoryPage":
            self.chance.choice(fields).setFocus()
            self.app.type("x")

    def delete_behind(self):
        """As a restore or a recovery might, whatever is on the screen."""
        if ids := history.find(self.store):
            self.answered = "Delete the game"
            self.store.delete(self.chance.choice(ids))

    def saved(self):
        games = {each: self.store.load(each) for each in history.find(self.store)}
        return games, {each.id: each for each in self.store.classes.all()}

    def walk(self):
        steps = {self.click: 12, self.press: 5, self.open_page: 4, self.type: 2, self.arrive: 1}
        steps[self.delete_behind] = 0.3
        before = self.saved()
        for step in self.chance.choices(list(steps), list(steps.values()), k=STEPS):
            self.answered, at_table = "", self.session.game_id
            step()
            QApplication.processEvents()
            after = self.saved()
            self.check_classes(before[1], after[1])
            self.check_games(before[0], after[0], None if step == self.arrive else at_table)
            self.check_screen(after[0])
            before = after

    def check_classes(self, before, after):
        pupils = {pupil.id for each in after.values() for pupil in each.pupils}
        assert not self.gone_classes & (after.keys() | pupils)
        for each in before.values():
            for pupil in (pupil for pupil in each.pupils if pupil.id not in pupils):
                assert pupil.given in self.answered or f"class {each.name}" in self.answered
                self.gone_classes.add(pupil.id)
                if pupil.given.startswith("Pupil"):
                    self.gone_names.add(pupil.given[:7])
        self.gone_classes |= before.keys() - after.keys()

    def check_games(self, before: dict[str, Record], after, at_table):
        assert not self.gone_games & after.keys()
        if gone := before.keys() - after.keys():
            assert self.answered.startswith("Delete the class") or len(gone) == 1
            assert self.answered.startswith(("Delete the game", "Delete the class"))
        self.gone_games |= gone
        for id_, record in after.items():
            assert not any(name in dumps(record) for name in self.gone_names)
            if id_ != at_table and not (record.lesson and self.answered.startswith("Delete")):
                assert before.get(id_, record) == record

    def check_screen(self, games):
        if self.stack.has_table:
            assert self.session.game.record == games[self.session.game_id]
        assert all(each.stands() for each in (*self.stack.pages, *self.stack.dialogs))
        private = [each for each in self.stack.pages if each.private]
        if not self.app.window.projector.on:
            self.allowed = []
        elif self.answered.startswith("The class can see"):
            self.allowed = private
        else:
            assert all(each in self.allowed for each in private)


@pytest.mark.parametrize("seed", range(WALKS))
def test_nothing_else_changes_and_nothing_deleted_comes_back(omkast, seed):
    Wanderer(omkast(size=(800, 600)), seed).walk()
