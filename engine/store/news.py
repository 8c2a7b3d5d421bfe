"""What the store tells those who listen to it."""

from collections.abc import Callable

from engine.frozen import frozen


@frozen
class News:
    """The ids of what has changed or gone."""

    games: frozenset[str] = frozenset()
    classes: frozenset[str] = frozenset()
    everything: bool = False
    """Anything may have: the file was recovered or replaced, or a backup restored."""

    def about_game(self, id_: str | None) -> bool:
        return self.everything or id_ in self.games

    def about_class(self, id_: str | None) -> bool:
        return self.everything or id_ in self.classes


Listener = Callable[[News], object]
