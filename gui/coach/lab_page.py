"""The chance lab: throw one turn many times, and see chance take its shape."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from gui.coach.lab import PACES, Lab, experiments
from gui.coach.lab_chart import LabChart, summary
from gui.kit.controls import Button, Choice, IconButton
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Part, label, row
from gui.system.settings import Preferences
from gui.system.speech import tell_screen_reader
from gui.words.chances import grouped

ROOMY_TEXT = 1.1
"""With larger text, a button for each subject would crowd out the chart: arrows take over."""


class LabPage(Page):
    public = True
    widest = 1500

    def __init__(self, nav: Navigator, preferences: Preferences) -> None:
        super().__init__(nav)
        self._preferences = preferences
        self.lab = Lab(self)
        self.lab.finished.connect(self._announce)
        self.lab.pick(0)

    def title(self) -> str:
        return tr("Chance lab")

    def header(self) -> Part:
        if theme.text <= ROOMY_TEXT:
            return super().header()
        previous = IconButton("back", tr("Previous experiment"), partial(self._step, -1))
        following = IconButton("next", tr("Next experiment"), partial(self._step, 1))
        return row(super().header(), previous, following)

    def build(self, body: QBoxLayout) -> None:
        body.setSpacing(px(6))
        if theme.text <= ROOMY_TEXT:
            names = {number: each.name for number, each in enumerate(experiments())}
            body.addWidget(Choice(tr("What to throw"), names, self.lab.number, self.lab.pick, 15))
        body.addWidget(LabChart(self.lab, framed=True), stretch=1)
        note = tr("The computer plays each turn as well as it can.")
        body.addWidget(label(note, 16, tone="soft"))

    def footer(self) -> list[QWidget]:
        return [self._throw_button(times) for times in PACES]

    def projected(self) -> QWidget:
        return LabChart(self.lab, framed=False)

    def _throw_button(self, times: int) -> Button:
        count = grouped(times)
        name = tr("Throw {count} times", count=count)
        caption = name if theme.text <= ROOMY_TEXT else tr("{count} times", count=count)
        button = Button(caption, partial(self._throw, times), "primary", size=21)
        button.setAccessibleName(name)
        return button

    def _step(self, change: int) -> None:
        self.lab.pick(self.lab.number + change)

    def _throw(self, times: int) -> None:
        if self.lab.running and times == self.lab.planned:
            self.lab.hurry()
        else:
            self.lab.run(times, self._preferences.animated)

    def _announce(self) -> None:
        tell_screen_reader(self.window(), summary(self.lab))
