"""Crazy's solver, as the computer players, the hints and the review see it."""

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.rows import Stunt
from engine.crazy.rules import CrazyRules
from engine.crazy.solver import duel, reasons, solo
from engine.crazy.solver.course import Course
from engine.crazy.solver.plan import Plan, plan_for_points
from engine.crazy.turn import CrazyTurn
from engine.moves import Score
from engine.odds.choices import Choice, Reroll
from engine.odds.distribution import Distribution
from engine.odds.solver import Solver
from engine.state import State


class CrazySolver(Solver):
    rules: CrazyRules
    steers = True

    def course(self, state: State) -> Course:
        return Course(self.rules, state.rounds)

    def plan(self, state: State) -> Plan:
        """For the current turn."""
        if state.round >= self.course(state).settled:
            return plan_for_points(self.rules.rows[state.round])
        return solo.plan(self.course(state), state.round, state.scored_total(state.seat))[0]

    def options(self, state: State) -> dict[Choice, float]:
        plan, rest = solo.plan(self.course(state), state.round, state.scored_total(state.seat))
        return {choice: rest + value for choice, value in plan.options(_turn(state)).items()}

    def best(self, state: State) -> Choice:
        return self.plan(state).best(_turn(state))

    def sound(self, state: State) -> Choice:
        turn = _turn(state)
        return plan_for_points(turn.row).best(turn)

    def slips(self, state: State, sound: Choice) -> list[list[Choice]]:
        turn = _turn(state)
        legal = plan_for_points(turn.row).options(turn)
        if isinstance(sound, Bid):
            return [[bid for bid in legal if isinstance(bid, Bid) and bid.amount > sound.amount]]
        meant = set(sound.places if isinstance(sound, Reroll) else ())
        rerolls = [choice for choice in legal if isinstance(choice, Reroll)]
        # Being content too soon, getting one die wrong, or starting all over after a poor throw.
        return [
            [Score()] if turn.may_score else [],
            [choice for choice in rerolls if len(meant ^ set(choice.places)) == 1],
            [choice for choice in rerolls if meant and choice.places == turn.throwable],
        ]

    def duel_options(self, state: State) -> dict[Choice, float]:
        first, second = state.playing
        plan = duel.plan(
            self.course(state),
            (len(state.seats[first].turns), len(state.seats[second].turns)),
            (state.scored_total(first), state.scored_total(second)),
            side=int(state.seat == second),
        )
        return plan.options(_turn(state))

    def judges(self, turn: CrazyTurn) -> bool:
        return not (turn.final or turn.row.stunt is Stunt.BLINDFOLD)

    def reason(self, state: State, worse: Choice, better: Choice) -> reasons.Reason | None:
        tally, pair = state.scored_total(state.seat), (worse, better)
        return reasons.reason(self.course(state), state.round, tally, _turn(state), pair)

    def finals(self, state: State, seat: int) -> Distribution:
        turn = _turn(state) if state.turn and state.turn.begun and seat == state.seat else None
        played = len(state.seats[seat].turns)
        return solo.finals(self.course(state), played, state.scored_total(seat), turn)

    def round_scores(self, round_: int) -> Distribution:
        return solo.row_scores(self.rules.new_turn(round_))

    def mean_total(self, rounds: int) -> float:
        return float(solo.expected(Course(self.rules, rounds), 0, np.zeros(1, np.intp))[0])

    def row_means(self) -> dict[str, float]:
        return solo.row_means(self.rules)


def _turn(state: State) -> CrazyTurn:
    assert isinstance(state.turn, CrazyTurn)
    return state.turn
