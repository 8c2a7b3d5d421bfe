"""Adding a person, or changing one: their name, their animal and who does their sums."""

import contextlib
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from engine.medals import hat_of, with_hat
from engine.players import Level, Player, checked_name
from engine.store import people
from engine.store.errors import WriteRefused
from engine.store.people import Person, family
from engine.store.store import Store
from gui.kit.cast import ANIMALS, LOOKS
from gui.kit.controls import Button, Choice, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import genitive, tr
from gui.kit.page import Navigator, Page, refusals_told
from gui.kit.theme import text_px
from gui.kit.widgets import Card, Part, fill, heading, label, name_field
from gui.screens.faces import Face, face_grid
from gui.words.players import animal_name, default_number, level_names


class PersonEditor(Page):
    """Nothing is saved until Done. Typing someone else's name offers to make the two one."""

    public = True

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        player: Player,
        done: Callable[[Player], object] = lambda _: None,
        beside: Iterable[Player] = (),
    ) -> None:
        """`player` need not be saved yet. `beside` are others who may not be, either."""
        super().__init__(nav)
        self._store, self._done, self._beside = store, done, tuple(beside)
        self._name_before = player.name
        self._name = "" if default_number(player.name) else player.name
        self._look, self._level = player.look or 0, player.level
        self._field: QLineEdit | None = None

    @property
    def _person(self) -> Person | None:
        """Who is being changed, or None for someone new."""
        return family(self._store).named(self._name_before)

    def title(self) -> str:
        return tr("Who are you?") if default_number(self._name_before) else self._name_before

    def first_focus(self) -> QWidget:
        return self._field or self

    def build(self, body: QBoxLayout) -> None:
        body.setSpacing(text_px(8))
        person = self._person
        fill(body, Card(*self._name_and_sums(person), padding=16, gap=6))
        animals = face_grid(self._animals(person), most_in_a_row=6, height=380)
        fill(body, heading(tr("Pick your animal")), animals)
        fill(body, *(self._other_names(person) if person else self._hidden_people()), None)

    def footer(self) -> list[QWidget]:
        buttons: list[QWidget] = [Button(tr("Done"), self._save, "primary", 23)]
        if person := self._person:
            if person.hidden:
                other = Button(tr("Show again"), partial(self._show_again, person), "quiet")
            else:
                other = Button(tr("Hide this player"), partial(self._ask_to_hide, person), "quiet")
            buttons.insert(0, other)
        return buttons

    def _name_and_sums(self, person: Person | None) -> list[Part]:
        typed = partial(setattr, self, "_name")
        self._field = name_field(self._name, tr("Name"), typed, tr("Your name"))
        self._field.setFixedWidth(text_px(260))
        self._field.returnPressed.connect(self._save)
        own_sums = self._level is not Level.SHOW
        line = Flow(self._field, Switch(tr("I do the sums myself"), own_sums, self._choose_sums))
        if own_sums:
            ways = {level: level_names()[level] for level in (Level.PAPER, Level.HEAD)}
            chosen = partial(setattr, self, "_level")
            line.addWidget(Choice(tr("Who does the sums?"), ways, self._level, chosen))
        if not (person and person.games):
            return [line]
        hint = tr("Misspelt, or here twice? Type the right name, and the games follow.")
        return [line, label(hint, 16, tone="soft")]

    def _animals(self, person: Person | None) -> list[Face]:
        """A face for each animal. Someone else's is offered as their twin, who wears a hat."""
        others = [each.player for each in family(self._store).shown if each != person]
        named = [each for each in others if not default_number(each.name)]
        owners = {
            (each.look or 0) % LOOKS: each.name
            for each in (*self._beside, *named)
            if not each.computer
        }
        current, faces = self._look % LOOKS, []
        for animal in range(len(ANIMALS)):
            alike = range(animal, LOOKS, len(ANIMALS))
            free = next((look for look in alike if look not in owners), animal)
            look = with_hat(current if current in alike else free, hat_of(self._look))
            note = tr("{owner} twin", owner=genitive(owners[animal])) if animal in owners else ""
            faces.append(Face(animal_name(animal), look, partial(self._choose_look, look), note))
            faces[-1].setChecked(look == self._look)
        return faces

    def _other_names(self, person: Person) -> list[Part]:
        return [
            Flow(
                label(tr("Has also been called {name}", name=name), 17, wrap=False),
                Button(
                    tr("{name} is someone else", name=name), partial(self._separate, name), size=16
                ),
            )
            for name in person.other_names
        ]

    def _hidden_people(self) -> list[Part]:
        buttons = [
            Button(
                tr("Show {name} again", name=each.name), partial(self._show_again, each), size=16
            )
            for each in family(self._store).people
            if each.hidden and not default_number(each.name)
        ]
        return [Flow(*buttons, gap=2)] if buttons else []

    def _choose_sums(self, own: bool) -> None:
        self._level = Level.PAPER if own else Level.SHOW
        self.rebuild()

    def _choose_look(self, look: int) -> None:
        self._look = look
        self.rebuild()

    def _save(self) -> None:
        with refusals_told(self.nav):
            name = checked_name(self._name.strip() or self._name_before)
            person, owner = self._person, family(self._store).named(name)
            if owner and owner != person:
                self._ask_if_same(person, owner)
                return
            if person is None:
                with contextlib.suppress(WriteRefused):  # A full disk stops nobody from playing.
                    people.add(self._store, name, self._look, self._level)
            else:
                people.choose(self._store, person, look=self._look, level=self._level)
                if name != person.name:
                    people.rename(self._store, person, name)
            self._close(Player(name, look=self._look, level=self._level))

    def _ask_if_same(self, person: Person | None, owner: Person) -> None:
        if person:
            people.check_merge(person, owner)
            question = tr(
                "Are {other} and {name} the same person? Then all the games become {owners}.",
                other=person.name,
                name=owner.name,
                owners=genitive(owner.name),
            )
        else:
            question = tr("{name} is here already. Is that you?", name=owner.name)
        self.nav.ask(
            question,
            tr("Yes, the same person") if person else tr("Yes, that is me"),
            partial(self._become, person, owner),
        )

    def _become(self, person: Person | None, owner: Person) -> None:
        with refusals_told(self.nav):
            if person:
                people.merge(self._store, person, owner)
            self._show_again(owner)

    def _show_again(self, person: Person) -> None:
        with refusals_told(self.nav):
            if person.hidden:
                people.show_again(self._store, person)
            self._close(person.player)

    def _ask_to_hide(self, person: Person) -> None:
        question = tr(
            "Hide {name}? All games are kept. You will find {name} again under “Someone new”.",
            name=person.name,
        )
        self.nav.ask(question, tr("Hide"), partial(self._hide, person))

    def _hide(self, person: Person) -> None:
        with refusals_told(self.nav):
            people.choose(self._store, person, hidden=True)
            self.leave()

    def _separate(self, name: str) -> None:
        with refusals_told(self.nav):
            people.separate(self._store, name)
            self.rebuild()

    def _close(self, player: Player) -> None:
        self._done(player)
        self.leave()
