"""The game is over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.highlights import highlights
from engine.sheet import Scoresheet, names
from engine.state import State
from gui.kit.i18n import listing, tr, trn
from gui.kit.keys import key_name
from gui.table.command import Command
from gui.table.motion import Clip, Effect
from gui.table.view import Action, Role, View
from gui.words.game import GameWords
from gui.words.highlights import kind_word
from gui.words.sums import points

AT_ONCE = 6
"""So many players' words can be read from the back row, and so many lines told apart."""
A_CLASS = 36
"""So many fit on one screen, in small print."""


class Finisher(NamedTuple):
    name: str
    look: int
    place: int | None
    """None if the ranking is hidden."""
    word: str


@dataclass(frozen=True)
class ResultView(View):
    players: tuple[Finisher, ...] = ()
    """Best first; in playing order if the ranking is hidden."""
    race: tuple[tuple[int, ...], ...] = ()
    """For the first few of them, the total at the start and after each round."""
    page: int | None = None
    """Only the words of this group of players are shown, large."""


def result_view(sheet: Scoresheet, words: GameWords, personal_bests: Sequence[int]) -> ResultView:
    state = sheet.state
    taught = not state.everyone and any(seat.questions for seat in state.seats)
    look_back = (
        Action(Role.OTHER, tr("Report"), Command.REPORT, tr("For the teacher"))
        if taught
        else Action(Role.OTHER, tr("Review"), Command.REVIEW, tr("Luck or skill?"))
    )
    again = Action(
        Role.OTHER, tr("Play again"), Command.PLAY_AGAIN, key_name("Ctrl+N"), primary=True
    )
    new = Action(Role.OTHER, tr("New game"), Command.NEW_GAME, tr("Back to the start"))
    # The one that ends nothing lies where the last press was: on Answer, or on Write.
    placed = {look_back: (0.0, 0.52), again: (0.52, 0.76), new: (0.76, 1.0)}
    if not state.own_totals:
        placed = {again: (0.0, 0.29), new: (0.29, 0.58), look_back: (0.58, 1.0)}
    actions = tuple(replace(action, span=span) for action, span in placed.items())
    places = {each.seat: each.place for each in sheet.ranking}
    feats = highlights(state, compared=bool(places))
    said = {seat: kind_word(feat, state.rules, words) for seat, feat in feats.items()}
    said |= dict.fromkeys(personal_bests, tr("A personal best!"))
    seats = [seat for seat in sheet.listed if seat in feats]
    players = tuple(Finisher(sheet.names[s], state.look(s), places.get(s), said[s]) for s in seats)
    race = tuple(
        tuple(state.rules.running_totals(state.seats[seat].turns))
        for seat in seats[: AT_ONCE if places else 0]
    )
    title = _title(sheet)
    told = (f"{who.name}: {who.word.rstrip('!')}." for who in players[:AT_ONCE])
    spoken = " ".join([title, *told])
    return ResultView(
        state, title=title, spoken=spoken, dice=(), actions=actions, players=players, race=race
    )


def celebration(view: ResultView) -> Iterator[Clip]:
    """A crowd's words end up in small print, so they are first shown a few at a time."""
    pages = range(-(-len(view.players) // AT_ONCE)) if len(view.players) > AT_ONCE else ()
    first = replace(view, page=0) if pages else view
    yield Clip(first, 4200, Effect.CONFETTI, sounds=((0, "win"),))
    for page in pages:
        yield Clip(replace(view, page=page), 7000, Effect.PAUSE, to_read=page * AT_ONCE < A_CLASS)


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
