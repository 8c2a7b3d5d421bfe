"""How a lesson of the trail ends: everyone adds up their rounds, and the class's animal climbs."""

from dataclasses import dataclass
from enum import IntEnum, auto

from engine.pluss.trail import STOPS
from engine.pluss.troll import with_troll
from engine.state import State
from gui.games.pluss.view import PlussDraft
from gui.kit.cast import Mood
from gui.kit.i18n import number, tr
from gui.table.command import Command
from gui.table.view import Action, Role, View
from gui.words.sums import equation, expression, points

_LARGE_ROUND = 20


class Phase(IntEnum):
    """What the class is asked, in order. Each phase shows the answer to the one before."""

    OUR_TOTAL = auto()
    TROLLS_TOTAL = auto()
    DIFFERENCE = auto()
    OUTCOME = auto()
    CLIMB = auto()


@dataclass(frozen=True)
class EndingDraft(PlussDraft):
    phase: Phase = Phase.OUR_TOTAL


@dataclass(frozen=True)
class Side:
    """The rounds of the class, or of the troll."""

    look: int
    rounds: tuple[int, ...]
    is_answered: bool
    is_asked: bool
    mood: Mood


@dataclass(frozen=True)
class EndingView(View):
    phase: Phase = Phase.OUR_TOTAL
    sides: tuple[Side, ...] = ()
    farewell: str = ""
    """What the troll king says at the summit."""


def ending_view(state: State, phase: Phase) -> EndingView:
    """The view of a finished lesson."""
    if phase is Phase.CLIMB:
        return _climbing(state)
    both = with_troll(state)
    ours, trolls = (tuple(turn.points for turn in seat.turns) for seat in both.seats)
    lead = (sum(ours) - sum(trolls)) * state.rules.sign
    over = phase is Phase.OUTCOME
    our_mood = (Mood.CHEERS if lead >= 0 else Mood.GLAD) if over else Mood.WAITS
    trolls_mood = (Mood.OOPS if lead > 0 else Mood.CHEERS) if over else Mood.SLY
    low, high = sorted((sum(ours), sum(trolls)))
    difference = f"{high} − {low} = {high - low}" if low >= 0 else ""
    tip = tr("Tens first, then ones.") if min(trolls, default=0) >= _LARGE_ROUND else ""
    reminder = tr("The lowest total wins.") if state.rules.lowest_wins else ""
    headline, prompt, answer = {
        Phase.OUR_TOTAL: (
            tr("Add up your own rounds!"),
            tip or tr("Then add up the rounds on the board."),
            sum(ours),
        ),
        Phase.TROLLS_TOTAL: (tr("What did the troll get in all?"), tip, sum(trolls)),
        Phase.DIFFERENCE: (tr("How far apart are we and the troll?"), reminder, high - low),
        Phase.OUTCOME: (
            _outcome(state, lead),
            tr("How far is your own total from the troll’s?"),
            None,
        ),
    }[phase]
    heard = {
        Phase.OUR_TOTAL: expression(ours),
        Phase.TROLLS_TOTAL: f"{equation(ours)}. {expression(trolls)}",
        Phase.DIFFERENCE: equation(trolls),
    }.get(phase, difference)
    label = tr("Up the mountain!") if over else tr("Show the answer")
    step = Action(
        Role.STEP, label, EndingDraft(phase=Phase(phase + 1)), primary=True, span=(0, 0.7)
    )
    return EndingView(
        state,
        headline=headline,
        prompt=prompt,
        dice=(),
        equation=difference if over else "",
        spoken=f"{headline} {heard}",
        teachers_answer="" if answer is None else number(answer),
        actions=(step,),
        phase=phase,
        sides=(
            Side(both.look(0), ours, phase > Phase.OUR_TOTAL, phase is Phase.OUR_TOTAL, our_mood),
            Side(
                both.look(1),
                trolls,
                phase > Phase.TROLLS_TOTAL,
                phase is Phase.TROLLS_TOTAL,
                trolls_mood,
            ),
        ),
    )


def _outcome(state: State, lead: int) -> str:
    by = points(abs(lead), state.rules)
    if lead > 0:
        return tr("We beat the troll by {points}!", points=by)
    return (
        tr("The troll won by {points} today!", points=by) if lead else tr("A tie with the troll!")
    )


def _climbing(state: State) -> EndingView:
    at_the_top = state.stop == STOPS[-1].number
    headline = tr("We have reached the top!") if at_the_top else tr("Well done! We climb on.")
    farewell = tr("You made it! Now you do sums like real trolls.") if at_the_top else ""
    back = Action(Role.OTHER, tr("Classroom"), Command.CLASSROOM, primary=True, span=(0.72, 1))
    return EndingView(
        state,
        headline=headline,
        look=state.look(0),
        dice=(),
        spoken=f"{headline} {farewell}".strip(),
        farewell=farewell,
        actions=(back,),
        phase=Phase.CLIMB,
    )
