"""Settings. Each takes effect at once, in mid-game too."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout

from gui.kit.controls import Choice, Switch
from gui.kit.i18n import language, tr
from gui.kit.languages import LANGUAGES
from gui.kit.page import Navigator, Page
from gui.kit.widgets import Card, Part, fill, heading, label
from gui.system.settings import Preferences
from gui.system.speech import Announcer


class SettingsPage(Page):
    public = True
    widest = 860

    def __init__(self, nav: Navigator, preferences: Preferences, announcer: Announcer) -> None:
        super().__init__(nav)
        self._preferences, self._announcer = preferences, announcer

    def title(self) -> str:
        return tr("Settings")

    def build(self, body: QBoxLayout) -> None:
        settings = self._preferences.settings
        themes = {
            "": tr("Follow the system"),
            "felt": tr("Green felt"),
            "light": tr("Light"),
            "dark": tr("Dark"),
            "contrast": tr("High contrast"),
        }
        movements = {"": tr("Follow the system"), "on": tr("On"), "off": tr("Off")}
        looks = Card(
            heading(tr("Language")),
            Choice(tr("Language"), LANGUAGES, language(), partial(self._change, "language")),
            heading(tr("Looks")),
            self._choice("theme", tr("Looks"), themes),
            self._switch("large_text", tr("Large text")),
            heading(tr("Less movement")),
            self._choice("less_movement", tr("Less movement"), movements),
            gap=4,
        )
        play = Card(
            heading(tr("At the table")),
            self._switch("calm", tr("Calm game: no scenes")),
            self._switch("truth_only", tr("No fibbing under the blindfold")),
            self._switch("ask_below_zero", tr("Ask sums that go below zero")),
            self._switch("muted", tr("Sound off")),
            self._switch("spoken", tr("Read the dice and sums aloud")),
            gap=4,
        )
        if settings.spoken and not self._announcer.set_aloud(True):
            play.add(
                label(tr("This computer has no voice for this language."), 17, tone="negative")
            )
        fill(body, looks, play, None)

    def _choice(self, name: str, caption: str, options: dict[str, str]) -> Part:
        chosen = getattr(self._preferences.settings, name)
        return Choice(caption, options, chosen, partial(self._change, name))

    def _switch(self, name: str, caption: str) -> Switch:
        return Switch(
            caption, getattr(self._preferences.settings, name), partial(self._change, name)
        )

    def _change(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})
