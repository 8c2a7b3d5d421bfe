"""The game is over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engine.highlights import highlights
from engine.sheet import Scoresheet, names
from engine.state import State
from gui.kit.i18n import listing, tr, trn
from gui.table.command import Command
from gui.table.view import Action, Role, View
from gui.words.game import GameWords
from gui.words.sums import points

PODIUM_PLACES = 3


@dataclass(frozen=True)
class ResultView(View):
    steps: tuple[tuple[int, int, tuple[tuple[str, int], ...]], ...] = ()
    """For each of the first places: the place, the total, and each name with its look."""
    lines: tuple[str, ...] = ()


def result_view(sheet: Scoresheet, words: GameWords, personal_bests: Sequence[int]) -> ResultView:
    state = sheet.state
    taught = any(seat.questions for seat in state.seats)
    look_back = (
        Action(Role.OTHER, tr("Report"), Command.REPORT, tr("For the teacher"))
        if taught
        else Action(Role.OTHER, tr("Review"), Command.REVIEW, tr("Luck or skill?"))
    )
    again = Action(Role.OTHER, tr("Play again"), Command.PLAY_AGAIN, "Ctrl+N", primary=True)
    new = Action(Role.OTHER, tr("New game"), Command.NEW_GAME, tr("Back to the start"))
    # The one that ends nothing lies where the last press was: on Answer, or on Write.
    placed = {look_back: (0.0, 0.52), again: (0.52, 0.76), new: (0.76, 1.0)}
    if not state.own_totals:
        placed = {again: (0.0, 0.29), new: (0.29, 0.58), look_back: (0.58, 1.0)}
    actions = tuple(replace(action, span=span) for action, span in placed.items())
    title = _title(sheet)
    view = ResultView(state, title=title, spoken=title, dice=(), actions=actions)
    if not sheet.ranking:
        return view
    lines = [words.highlight(each, _some(state, each.seats)) for each in highlights(state)]
    if personal_bests:
        lines.insert(0, tr("A personal best: {who}!", who=_some(state, personal_bests)))
    return replace(view, steps=_steps(sheet), lines=tuple(lines))


def _some(state: State, seats: Sequence[int]) -> str:
    if len(seats) > 3:
        return trn("{n} player", "{n} players", len(seats))
    return listing([names(state)[seat] for seat in seats])


def _title(sheet: Scoresheet) -> str:
    state, first = sheet.state, sheet.winners
    if not first:
        return tr("Well played, everyone!")
    if len(state.seats) == 1:
        total = points(state.total(0))
        return tr("{name} got {points}!", name=_some(state, first), points=total)
    if len(first) == 1:
        return tr("{name} wins!", name=_some(state, first))
    return tr("A tie! {names} win.", names=_some(state, first))


def _steps(sheet: Scoresheet) -> tuple[tuple[int, int, tuple[tuple[str, int], ...]], ...]:
    state, called = sheet.state, sheet.names
    return tuple(
        (
            place,
            total,
            tuple((called[s.seat], state.look(s.seat)) for s in sharing),
        )
        for (place, total), sharing in groupby(sheet.ranking, lambda s: (s.place, s.total))
        if place is not None and place <= PODIUM_PLACES
    )
