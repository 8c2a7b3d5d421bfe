"""The animals cheer and groan. They do so only over what the whole room can already see."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from engine import referee
from engine.moves import Score
from engine.players import Level
from engine.rules import Rules
from engine.sheet import Scoresheet
from engine.standings import new_leader
from gui.kit.background import Background
from gui.kit.cast import Mood, Pose
from gui.kit.i18n import tr
from gui.table.motion import Banner, Clip, Effect
from gui.table.view import View

if TYPE_CHECKING:
    from engine.solver.score_bands import ScoreBands


class Judge(Background):
    """Tells great and poor scores from ordinary ones, for the animals to react to.

    It asks the solver once for each set of rules. Until that has answered, nobody reacts.
    """

    def __init__(self, parent: QObject, answered: Callable[[], None]) -> None:
        super().__init__(parent)
        self.awake = False
        self._answered = answered
        self._rules: Rules | None = None
        self.score_bands: tuple[ScoreBands, ...] = ()

    def wake(self) -> None:
        """Starts the solver. Wait until the first dice have landed, or they will stutter."""
        if not self.awake:
            self.awake = True
            self._ask()

    def _ask(self) -> None:
        if self.awake and (rules := self._rules):
            self.run(lambda: _score_bands(rules), self._arrived)

    def _arrived(self, score_bands: tuple["ScoreBands", ...]) -> None:
        self.score_bands = score_bands
        self._answered()

    def with_mood(self, view: View) -> View:
        """`view` with the animal's mood, if the score is final and worth a reaction."""
        state, turn = view.state, view.state.turn
        if state.rules != self._rules:
            self._rules, self.score_bands = state.rules, ()
            self._ask()
        if not (turn and self.score_bands):
            return view
        view = replace(view, score_bands=self.score_bands[state.round])
        # While a die may still be thrown, a cheer or a groan would be advice.
        if view.preview is None or turn.throwable or not referee.is_legal(state, Score()):
            return view
        return replace(view, mood=view.mood or mood_for(view, view.preview))


def _score_bands(rules: Rules) -> tuple["ScoreBands", ...]:
    from engine.solver.score_bands import score_bands

    return score_bands(rules)


def mood_for(view: View, points: int) -> Mood | None:
    """A cheer for great points, a groan for poor ones, and otherwise nothing."""
    bands = view.score_bands
    if bands is None:
        return None
    if bands.is_great(points):
        return Mood.CHEERS
    # A child who has just answered a sum would take a groan to be about the answer.
    answers_sums = view.state.player.level is not Level.SHOW
    return Mood.OOPS if bands.is_poor(points) and not answers_sums else None


def reaction(view: View, passing: bool = False) -> Iterator[Clip]:
    """The clip in which the animal shows its mood, if it has one."""
    if view.mood:
        sounds = ((0, "ding"),) if view.mood is Mood.CHEERS else ()
        banner = Banner(view.triumph, view.look) if view.triumph else None
        length = 2000 if banner else 900
        yield Clip(view, length, Effect.REACTION, sounds=sounds, banner=banner, passing=passing)


def change_of_leader(view: View, sheet: Scoresheet) -> Iterator[Clip]:
    """A banner for a new leader, if the score just written has made one."""
    state = sheet.state
    if sheet.hide_ranking or state.own_totals or (seat := new_leader(state)) is None:
        return
    banner = Banner(tr("{name} takes the lead!", name=sheet.names[seat]), state.look(seat))
    yield Clip(view, 2000, Effect.PAUSE, sounds=((0.1, "ding"),), banner=banner, passing=True)


def hopper_pose(view: View, clip: Clip | None, t: float) -> Pose:
    """The pose of an animal that travels during a clip, and reacts only when it has arrived."""
    if clip and clip.effect is not Effect.REACTION:
        return replace(Mood.WAITS.value, left=80, right=80)
    return reacting(view.mood, t) if view.mood else Mood.WAITS.value


def reacting(mood: Mood, t: float) -> Pose:
    """Three jumps for joy, or a shake of the head. It ends, at 1, in the mood's own pose."""
    pose, beat = mood.value, math.sin(3 * math.pi * t)
    if mood is Mood.CHEERS:
        arms = pose.left - 35 * abs(beat)
        return replace(pose, lift=16 * abs(beat), left=arms, right=arms, tilt=pose.tilt + 8 * beat)
    return replace(pose, tilt=pose.tilt + 10 * beat)
