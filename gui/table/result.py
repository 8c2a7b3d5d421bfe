"""The view of a finished game: who won, the running totals, and praise where it is earned."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.highlights import highlights
from engine.medals import Medal
from engine.rules import Rules
from engine.sheet import Scoresheet, names
from engine.state import State
from gui.kit.i18n import listing, tr, trn
from gui.kit.keys import key_name
from gui.table.command import Command
from gui.table.motion import Clip, Effect
from gui.table.view import Action, Role, View
from gui.words.game import GameWords
from gui.words.highlights import praise_for, sums_solved, sums_solved_together
from gui.words.medals import medal_task
from gui.words.sums import points

READABLE_PLAYERS = 6
"""So many players' praise can be read from the back row, and so many lines told apart."""
MOST_PLAYERS_SHOWN = 36
"""So many fit on one screen, in small print."""
CONFETTI_MS = 4200
PAGE_MS = 7000
MEDAL_MS = 5500


class Finisher(NamedTuple):
    """A player who played to the end."""

    name: str
    look: int
    place: int | None
    """None if the ranking is hidden."""
    praise: str
    """A line or two. Empty if there is nothing worth praising."""
    seat: int = 0
    medals: tuple[Medal, ...] = ()
    """Those that this game has brought."""


class NewMedal(NamedTuple):
    """A medal that has just been won, what it is for, and who has won it."""

    medal: Medal
    task: str
    title: str
    looks: tuple[int, ...]


@dataclass(frozen=True)
class ResultView(View):
    players: tuple[Finisher, ...] = ()
    """Best first; in playing order if the ranking is hidden."""
    running_totals: tuple[tuple[int, ...], ...] = ()
    """For the first few players, the total at the start and after each round."""
    page: int | None = None
    """Which group of the praised players is shown, in large type. None shows them all."""
    new_medals: tuple[NewMedal, ...] = ()
    handed_over: NewMedal | None = None
    """The medal that has the stage to itself."""

    @property
    def praised(self) -> list[Finisher]:
        return [player for player in self.players if player.praise][:MOST_PLAYERS_SHOWN]


def result_view(sheet: Scoresheet, words: GameWords, personal_bests: Sequence[int]) -> ResultView:
    """`personal_bests` are the seats that have just beaten their own best."""
    state = sheet.state
    places = {each.seat: each.place for each in sheet.ranking}
    feats = highlights(state, compared=bool(places))
    praise = {seat: praise_for(feat, state.rules, words) for seat, feat in feats.items()}
    praise |= dict.fromkeys(personal_bests, tr("A personal best!"))
    seats = [seat for seat in sheet.listed if not state.seats[seat].left]
    notes = [_lowest_wins(state.rules)] if state.rules.lowest_wins and places else []
    if sheet.of_a_lesson:  # The class is told only of its sums as a whole.
        notes.append(sums_solved_together(state))
    else:
        for seat in seats:
            lines = praise.get(seat, ""), sums_solved(state.seats[seat].questions)
            praise[seat] = "\n".join(dict.fromkeys(filter(None, lines)))
    players = tuple(
        Finisher(sheet.names[seat], state.look(seat), places.get(seat), praise.get(seat, ""), seat)
        for seat in seats
    )
    charted = seats[:READABLE_PLAYERS] if places else []
    totals = tuple(tuple(state.rules.running_totals(state.seats[seat].turns)) for seat in charted)
    view = ResultView(
        state,
        title=_title(sheet),
        rule=" · ".join(filter(None, notes)),
        dice=(),
        actions=_actions(state, sheet.of_a_lesson),
        players=players,
        running_totals=totals,
    )
    told = map(_read_aloud, view.praised[:READABLE_PLAYERS])
    return replace(view, spoken=" ".join([view.title, *told]))


def _read_aloud(player: Finisher) -> str:
    sentences = (f"{line.rstrip('!')}." for line in player.praise.splitlines())
    return f"{player.name}: {' '.join(sentences)}"


def with_medals(
    view: ResultView, medals: Sequence[tuple[Medal, Sequence[int]]], words: GameWords
) -> ResultView:
    """The view with the game's new medals, each of which comes with the seats that won it."""
    state, new_medals, players = view.state, [], []
    for medal, seats in medals:
        title = tr("A medal for {names}!", names=_names_or_count(state, seats))
        task = medal_task(medal, words)
        new_medals.append(NewMedal(medal, task, title, tuple(map(state.look, seats))))
    for player in view.players:
        own = tuple(medal for medal, seats in medals if player.seat in seats)
        praise = trn("A new medal!", "New medals!", len(own)) if own else ""
        players.append(player._replace(medals=own, praise=player.praise or praise))
    spoken = " ".join([view.spoken, *(f"{each.title} {each.task}." for each in new_medals)])
    return replace(view, players=tuple(players), new_medals=tuple(new_medals), spoken=spoken)


def _lowest_wins(rules: Rules) -> str:
    return tr("The fewest stars win.") if rules.scores_stars else tr("Lowest total wins")


def _actions(state: State, in_a_lesson: bool) -> tuple[Action, ...]:
    taught = in_a_lesson and not state.everyone and any(seat.questions for seat in state.seats)
    look_back = (
        Action(Role.OTHER, tr("Report"), Command.REPORT, tr("For the teacher"))
        if taught
        else Action(Role.OTHER, tr("Review"), Command.REVIEW, tr("What went well?"))
    )
    again = Action(
        Role.OTHER, tr("Play again"), Command.PLAY_AGAIN, key_name("Ctrl+N"), primary=True
    )
    new = Action(Role.OTHER, tr("New game"), Command.NEW_GAME, tr("Back to the start"))
    # The one that ends nothing lies where the last press was: on Answer, or on Write.
    placed = {look_back: (0.0, 0.52), again: (0.52, 0.76), new: (0.76, 1.0)}
    if not state.own_totals:
        placed = {again: (0.0, 0.29), new: (0.29, 0.58), look_back: (0.58, 1.0)}
    return tuple(replace(action, span=span) for action, span in placed.items())


def celebration(view: ResultView, last_word: Iterable[Clip]) -> Iterator[Clip]:
    """The confetti, a troll's last word, and then each new medal.

    Praise for many ends up in small print, so it is first shown page by page.
    """
    pages = math.ceil(len(view.praised) / READABLE_PLAYERS)
    first = replace(view, page=0) if pages > 1 else view
    yield Clip(first, CONFETTI_MS, Effect.CONFETTI, sounds=((0, "win"),))
    yield from last_word
    if pages > 1:
        for page in range(pages):
            yield Clip(replace(view, page=page), PAGE_MS, Effect.PAUSE, to_read=True)
    for new in view.new_medals:
        ceremony = replace(view, title=new.title, rule="", handed_over=new)
        sounds = (0.09, "ding"), (0.25, "win")
        yield Clip(ceremony, MEDAL_MS, Effect.CONFETTI, sounds=sounds, to_read=True)


def _names_or_count(state: State, seats: Sequence[int]) -> str:
    if len(seats) > 3:
        return trn("{n} player", "{n} players", len(seats))
    return listing([names(state)[seat] for seat in seats])


def _title(sheet: Scoresheet) -> str:
    state, winners = sheet.state, sheet.winners
    if not winners:
        return tr("Well played, everyone!")
    if len(state.seats) == 1:
        total = points(state.total(0), state.rules)
        return tr("{name} got {points}!", name=_names_or_count(state, winners), points=total)
    if len(winners) == 1:
        return tr("{name} wins!", name=_names_or_count(state, winners))
    return tr("A tie! {names} win.", names=_names_or_count(state, winners))
