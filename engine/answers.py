"""Who answered which sum in a game."""

from dataclasses import dataclass

from engine.players import Pupil, told_apart
from engine.questions import Question
from engine.record import Record
from engine.state import State


@dataclass(frozen=True)
class Answers:
    """One game's answers, pupil by pupil: all that the teacher's report needs of it."""

    id: str | None
    date: str | None
    class_id: str | None
    pupils: tuple[tuple[Pupil, tuple[Question, ...]], ...]
    """Only those who have tried a sum, and only the sums tried. Nobody, if everyone played."""
    turns: tuple[tuple[int | None, tuple[str | None, ...]], ...] = ()
    """For each seat in playing order: its look if it is a team, and the id behind each turn."""
    group: bool = False
    """Only a support group played."""


def answers_of(setup: Record, state: State) -> Answers:
    """Collect the answers in `state`, each under the pupil who had the first try."""
    tried: dict[Pupil, list[Question]] = {}
    labels = told_apart(seat.player.name for seat in state.seats)
    for seat, label in zip(state.seats, labels, strict=True):
        player = seat.player
        people = [Pupil(each.name, each.id) for each in player.members] or [Pupil(label, player.id)]
        for question, member in zip(seat.questions, seat.asked, strict=True):
            if question.tries and not state.everyone:
                tried.setdefault(people[member], []).append(question)
    pupils = tuple((pupil, tuple(questions)) for pupil, questions in tried.items())
    turns = tuple(_turns(state, seat) for seat in state.order)
    group = bool(setup.lesson and setup.lesson.group)
    return Answers(setup.id, setup.date, setup.class_id, pupils, turns, group)


def _turns(state: State, number: int) -> tuple[int | None, tuple[str | None, ...]]:
    """One seat's entry in `Answers.turns`."""
    seat = state.seats[number]
    if members := seat.player.members:
        return state.look(number), tuple(members[each].id for each in seat.played)
    return None, (seat.player.id,) * len(seat.played)
