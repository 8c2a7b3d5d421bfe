"""The game is over."""

from itertools import groupby
from typing import assert_never

from engine.highlights import Feat, Highlight, highlights
from engine.standings import standings, winners
from engine.state import State
from gui.kit.badges import look_of
from gui.kit.i18n import listing, number, tr, trn
from gui.table.command import Command
from gui.table.turns.common import Moment
from gui.table.view import Action, Podium, Role, View
from gui.words.crazy import points
from gui.words.players import names

PODIUM_PLACES = 3


def result_view(moment: Moment) -> View:
    state = moment.state
    taught = any(seat.questions for seat in state.seats)
    actions = (
        Action(Role.OTHER, tr("Play again"), Command.PLAY_AGAIN, "Ctrl+N", primary=True),
        Action(Role.OTHER, tr("Report"), Command.REPORT, tr("For the teacher"))
        if taught
        else Action(Role.OTHER, tr("Review"), Command.REVIEW, tr("Luck or skill?")),
        Action(Role.OTHER, tr("New game"), Command.NEW_GAME, tr("Back to the start")),
    )
    if moment.hide_ranking:
        title, podium = tr("Well played, everyone!"), Podium()
    else:
        lines = tuple(_highlight(state, each) for each in highlights(state))
        if moment.personal_bests:
            who = _some(state, list(moment.personal_bests))
            lines = (tr("A personal best: {who}!", who=who), *lines)
        title, podium = _title(state), Podium(_steps(state), lines)
    return View(state, title=title, spoken=title, podium=podium, dice=(), actions=actions)


def _some(state: State, seats: list[int]) -> str:
    if len(seats) > 3:
        return trn("{n} player", "{n} players", len(seats))
    return listing([names(state)[seat] for seat in seats])


def _title(state: State) -> str:
    first = winners(state)
    if len(state.seats) == 1:
        total = points(state.total(0))
        return tr("{name} got {points}!", name=_some(state, first), points=total)
    if len(first) == 1:
        return tr("{name} wins!", name=_some(state, first))
    return tr("A tie! {names} win.", names=_some(state, first))


def _steps(state: State) -> tuple[tuple[int, int, tuple[tuple[str, int], ...]], ...]:
    called = names(state)
    return tuple(
        (
            place,
            total,
            tuple((called[s.seat], look_of(state.seats[s.seat].player, s.seat)) for s in sharing),
        )
        for (place, total), sharing in groupby(standings(state), lambda s: (s.place, s.total))
        if place is not None and place <= PODIUM_PLACES
    )


def _highlight(state: State, highlight: Highlight) -> str:
    who, first = _some(state, list(highlight.seats)), number(highlight.numbers[0])
    match highlight.feat:
        case Feat.LUCKIEST_SNURR:
            snurr = highlight.numbers[1]
            return tr(
                "Luckiest Snurr: {who}, {summa} to {snurr}", who=who, summa=first, snurr=snurr
            )
        case Feat.BOLDEST_BID:
            return tr("Boldest bid that came in: {who}, {bid}", who=who, bid=first)
        case Feat.STRAIGHT:
            run = "-".join(map(str, highlight.numbers))
            return tr("Best straight: {who}, {run}", who=who, run=run)
        case Feat.BEST_ROUND:
            return tr("Best round: {who}, {score}", who=who, score=first)
        case Feat.BELOW_ZERO:
            return tr("Deepest dive: {who}, {score}", who=who, score=first)
        case unknown:
            assert_never(unknown)
