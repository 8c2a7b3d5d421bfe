"""The start screen's faces: who can play, who will, and in which order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from random import shuffle

from engine.players import Level, Player, Skill, look_of
from engine.store.people import family
from engine.store.store import Store
from engine.store.summaries import folded
from gui.kit.i18n import in_every_language, tr
from gui.kit.page import Navigator
from gui.screens.faces import Face
from gui.words.players import (
    default_name,
    default_number,
    skill_names,
    troll_names,
    with_trolls_renamed,
)

MOST_PEOPLE = 26
"""With the trolls, that fills three rows. Whoever has played less is found by typing the name."""


class WhoPlays:
    """Those who are tapped play, in the order of the taps."""

    def __init__(
        self, nav: Navigator, store: Store, last: Sequence[Player], changed: Callable[[], object]
    ) -> None:
        self._nav, self._store, self._changed = nav, store, changed
        self._read_at, self._family = store.changes(), family(store)
        unnamed = [Player(tr("Player {number}", number=number)) for number in (1, 2)]
        seated = last or [each.player for each in self._family.shown[:2]] or unnamed
        self.players = [
            replace(each, look=seat) if each.look is None and not each.computer else each
            for seat, each in enumerate(seated)
        ]
        self._seen = list(self.players)
        """Whoever has been seated here keeps their face, even if they have no name or no game."""

    @property
    def has_played(self) -> bool:
        return any(each.games for each in self._family.shown)

    def name_today(self, name: str) -> str:
        person = self._family.named(name)
        return person.name if person else name

    def refresh(self) -> None:
        """Follows the saved people and the language."""
        if (changes := self._store.changes()) != self._read_at:
            self._read_at, self._family = changes, family(self._store)
        self.players, self._seen = self._up_to_date(self.players), self._up_to_date(self._seen)

    def _up_to_date(self, players: list[Player]) -> list[Player]:
        """The players as they are today, each once, less those who have been hidden."""
        today: dict[str, Player] = {}
        for player in with_trolls_renamed(players):
            if not player.computer:
                if person := self._family.named(player.name):
                    if person.hidden:
                        continue
                    player = person.player
                elif player.look in {each.look for each in self._named_people()}:
                    player = replace(player, look=self._family.free_look([*today.values()]))
                if number := default_number(player.name):
                    player = replace(player, name=default_name(player, number - 1))
            today[_key(player)] = player
        return list(today.values())

    def _named_people(self) -> list[Player]:
        return [each.player for each in self._family.shown if not default_number(each.name)]

    def faces(self) -> list[Face]:
        """The people by name, the trolls, and a card for someone new."""
        named = self._named_people()
        trolls = [Player(name, computer=skill) for skill, name in troll_names().items()]
        everyone = {_key(each): each for each in (*named[:MOST_PEOPLE], *trolls, *self._seen)}
        faces = [self._face(each) for each in sorted(everyone.values(), key=_place_on_screen)]
        return [*faces, Face(tr("Someone new"), None, lambda: self._edit(self._newcomer()))]

    def _face(self, player: Player) -> Face:
        if player.computer:
            note = skill_names()[player.computer]
        else:
            note = "" if player.level is Level.SHOW else tr("Does the sums")
        face = Face(player.name, look_of([player], 0), partial(self._tap, player), note)
        face.setObjectName(f"face {_key(player)}")
        if (seat := self._seat_of(player)) is not None:
            face.seat(seat + 1)
            if not player.computer:
                face.add_pencil(partial(self._edit, player))
        return face

    def _seat_of(self, player: Player) -> int | None:
        keys = [_key(each) for each in self.players]
        return keys.index(_key(player)) if _key(player) in keys else None

    def _tap(self, player: Player) -> None:
        if (seat := self._seat_of(player)) is None:
            self.players.append(player)
        else:
            del self.players[seat]
        self._changed()

    def play_against(self, skill: Skill) -> None:
        """Seats this troll last, in place of any others."""
        people = [each for each in self.players if not each.computer]
        self.players = [*people, Player(troll_names()[skill], computer=skill)]

    def shuffle(self) -> None:
        shuffle(self.players)
        self._changed()

    def _newcomer(self) -> Player:
        """A player with an animal and a number that nobody here has."""
        numbers = {default_number(each.name) for each in self._seen}
        number = next(each for each in count(1) if each not in numbers and self._is_free(each))
        look = self._family.free_look(beside=self._seen)
        return Player(tr("Player {number}", number=number), look=look)

    def _is_free(self, number: int) -> bool:
        """Whether nobody has played as the player with this number, in any language."""
        return not any(map(self._family.named, in_every_language("Player {number}", number=number)))

    def _edit(self, player: Player) -> None:
        from gui.screens.person_editor import PersonEditor

        beside = [each for each in self._seen if _key(each) != _key(player)]
        done = partial(self._edited, player)
        self._nav.open(PersonEditor(self._nav, self._store, player, done, beside))

    def _edited(self, before: Player, after: Player) -> None:
        """Seats `after` in the place of `before`, or else last."""
        for players in (self.players, self._seen):
            players[:] = [after if _key(each) == _key(before) else each for each in players]
            players.append(after)  # `refresh` keeps the first of the two places.
        self._changed()


def _key(player: Player) -> str:
    return f"{player.computer or ''}:{folded(player.name)}"


def _place_on_screen(player: Player) -> tuple[int, int, str]:
    """People by name, then those who have only a number, then the trolls by skill."""
    skill = [None, *Skill].index(player.computer)
    return skill, default_number(player.name) or 0, folded(player.name)
