"""Tells the table to a screen reader: puts a view into sentences, and says the new ones."""

import re
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from engine.moves import Answer, Score, Throw
from engine.sheet import Scoresheet
from gui.kit.i18n import listing, number, tr
from gui.session import Change, Session
from gui.table.director import Director
from gui.table.result import READABLE_PLAYERS
from gui.table.turns import scored_line, sentence
from gui.table.view import Action, Die, Role, Spot, View
from gui.words.sums import points

BREATH_MS = 200
"""What happens within this time is told in one piece."""
_BARE_FACES = re.compile(r"^\d(, \d)*\.")
"""Matches a spoken list of faces. A screen reader gets each die with its key instead."""


class Narrator(QObject):
    def __init__(self, director: Director, session: Session, say: Callable[[str], None]) -> None:
        super().__init__(director)
        self._director, self._session, self._say = director, session, say
        self._state = session.state
        self._scores: list[str] = []
        self._already_said: list[str] = []
        self._turn: object = None
        self._thrown = False
        self.breath = QTimer(self, singleShot=True, interval=BREATH_MS)
        self.breath.timeout.connect(self._narrate)
        session.changed.connect(self._on_change)
        director.shown_changed.connect(self._narrate_soon)
        self._narrate_soon()

    def start_over(self) -> None:
        """Tells the whole table again."""
        self._already_said = []
        self._narrate_soon()

    def greet(self) -> None:
        """Tells the table at once as it gets the focus. Told later, Orca would read it twice."""
        is_fresh = not (self._already_said or self._scores or self._director.moving)
        if QAccessible.isActive() and is_fresh:
            self._say(" ".join(self._new_sentences(self._director.shown)))

    def _narrate_soon(self) -> None:
        if QAccessible.isActive() and not self.breath.isActive():
            self.breath.start()

    def _on_change(self, change: Change) -> None:
        before, self._state = self._state, self._session.state
        self._thrown |= isinstance(change.played, Throw)
        if not change.played:
            self._scores, self._already_said = [], []
        elif isinstance(change.played, Score) and QAccessible.isActive():
            self._scores.append(scored_line(before))
            sheet = self._session.sheet
            total = None if sheet.hide_ranking else sheet.total(before.seat)
            if total is not None and before.round:
                self._scores.append(f"{tr('Total')}: {number(total)}.")
        self._narrate_soon()

    def _narrate(self) -> None:
        director, clip = self._director, self._director.motion.clip
        news, self._scores = self._scores, []
        if director.paused:
            self._already_said = []
        elif not director.moving or (clip and clip.to_read):
            banner = f"{clip.banner.text} {clip.banner.note}" if clip and clip.banner else ""
            news += self._new_sentences(director.shown, banner)
        if news:
            self._say(" ".join(news))

    def _new_sentences(self, view: View, banner: str = "") -> list[str]:
        """The view's sentences that have not been said in this turn. They now count as said."""
        state = view.state
        turn = None if state.finished else (state.seat, state.round)
        if turn != self._turn:
            self._already_said = []
        elif self._thrown:  # The same faces again are news too.
            standing = _sentences(*_heading(view), *_dice(view, Spot.SLOT), view.equation)
            stale = _sentences(*_dice(view, *set(Spot) - {Spot.SLOT}), view.spoken, *_keys(view))
            self._already_said = [
                each for each in self._already_said if each in standing or each not in stale
            ]
        told = _sentences(banner, *describe(view, self._director.sheet))
        news = [each for each in told if each not in self._already_said]
        self._already_said, self._turn, self._thrown = told, turn, False
        return news


def describe(view: View, sheet: Scoresheet) -> Iterator[str]:
    """All that is on the table, in the order in which it is told. Some texts may be empty."""
    if view.speech:
        yield f"{view.speech.speaker}: {view.speech.words}"
    yield from _heading(view)
    yield from _dice(view, *Spot)
    if not (view.verdict or view.state.question or view.for_eyes_only):
        yield view.equation
    yield _BARE_FACES.sub("", view.spoken)
    yield view.prompt
    yield "" if view.for_eyes_only else view.verdict
    yield view.hint
    for each in sheet.ranking[:READABLE_PLAYERS] if view.state.finished else ():
        if (total := sheet.total(each.seat)) is not None and len(sheet.names) > 1:
            score = points(total, sheet.state.rules)
            yield tr("{name} got {points}!", name=sheet.names[each.seat], points=score)
    yield from _keys(view)


def _heading(view: View) -> tuple[str, ...]:
    return view.headline, view.progress, view.title, view.rule


def _dice(view: View, *spots: Spot) -> list[str]:
    # Real dice that are still to be typed in have nothing to tell.
    known = (die for die in view.dice if die.face or die.picked or not view.pad)
    return [_die(die) for die in known if die.name and die.spot in spots]


def _die(die: Die) -> str:
    if die.spot is Spot.SHELF:
        return tr("{die}, kept", die=die.name)
    return tr("{die}, picked", die=die.name) if die.picked else die.name


def _keys(view: View) -> Iterator[str]:
    keys = {Role.STEP: tr("Space"), Role.WRITE: tr("Enter")}
    for action in view.actions:
        if action.role in keys and action.intent:
            yield f"{keys[action.role]}: {_label(action)}"
        if action.role in keys:
            yield action.note
    if others := [action.label for action in view.actions if action.role is Role.OTHER]:
        yield f"Tab: {listing(others)}"


def _label(action: Action) -> str:
    move = action.intent[0] if isinstance(action.intent, tuple) else None
    return f"{action.label} {number(move.value)}" if isinstance(move, Answer) else action.label


def _sentences(*texts: str) -> list[str]:
    """Splits the texts into sentences, and drops those that repeat."""
    parts = (part.strip() for text in texts for part in re.split(r"(?<=[.!?]) ", text))
    return list(dict.fromkeys(sentence(part) for part in parts if part.strip(".")))
