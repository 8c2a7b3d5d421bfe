"""Something that a game offers to print, with whatever can be chosen about it."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from engine.rules import Rules
from gui.kit.widgets import Part
from gui.paper.pages import Paper


class Printable(ABC):
    rules: Rules | None = None
    """Of a blank score sheet: the rules that it is drawn for. A lesson sets its own."""

    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        """Its controls. After a change they repaint the preview, or have themselves rebuilt."""

    @abstractmethod
    def paper(self) -> Paper: ...
