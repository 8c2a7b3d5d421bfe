"""Crazy's solver, as the computer players, the hints and the review see it."""

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.rows import Stunt
from engine.crazy.rules import CrazyRules
from engine.crazy.solver import duel, reasons, solo
from engine.crazy.solver.plan import Plan, plan_for_points
from engine.crazy.solver.schedule import Schedule
from engine.crazy.turn import CrazyTurn
from engine.moves import Score
from engine.odds.choices import Choice, Reroll
from engine.odds.distribution import Distribution
from engine.odds.solver import Solver
from engine.state import State


class CrazySolver(Solver):
    rules: CrazyRules
    has_duel_strategy = True

    def schedule(self, state: State) -> Schedule:
        return Schedule(self.rules, state.rounds)

    def plan(self, state: State) -> Plan:
        """The plan that gives the best expected total in the current turn."""
        if state.round >= self.schedule(state).turns_to_snurr:
            return plan_for_points(self.rules.rows[state.round])
        return solo.plan(self.schedule(state), state.round, state.scored_total(state.seat))[0]

    def options(self, state: State) -> dict[Choice, float]:
        plan, rest = solo.plan(self.schedule(state), state.round, state.scored_total(state.seat))
        return {choice: rest + value for choice, value in plan.options(_turn(state)).items()}

    def best(self, state: State) -> Choice:
        return self.plan(state).best(_turn(state))

    def best_for_this_turn(self, state: State) -> Choice:
        turn = _turn(state)
        return plan_for_points(turn.row).best(turn)

    def childish_choices(self, state: State, sensible: Choice) -> list[list[Choice]]:
        turn = _turn(state)
        legal = plan_for_points(turn.row).options(turn)
        if isinstance(sensible, Bid):
            return [[bid for bid in legal if isinstance(bid, Bid) and bid.amount > sensible.amount]]
        meant = set(sensible.places if isinstance(sensible, Reroll) else ())
        rerolls = [choice for choice in legal if isinstance(choice, Reroll)]
        stop_too_soon: list[Choice] = [Score()] if turn.may_score else []
        one_die_wrong: list[Choice] = [
            choice for choice in rerolls if len(meant ^ set(choice.places)) == 1
        ]
        start_over: list[Choice] = [
            choice for choice in rerolls if meant and choice.places == turn.throwable
        ]
        return [stop_too_soon, one_die_wrong, start_over]

    def duel_options(self, state: State) -> dict[Choice, float]:
        first, second = state.playing
        plan = duel.plan(
            self.schedule(state),
            (len(state.seats[first].turns), len(state.seats[second].turns)),
            (state.scored_total(first), state.scored_total(second)),
            side=int(state.seat == second),
        )
        return plan.options(_turn(state))

    def can_review(self, turn: CrazyTurn) -> bool:
        return not (turn.final or turn.row.stunt is Stunt.BLINDFOLD)

    def reason(self, state: State, worse: Choice, better: Choice) -> reasons.Reason | None:
        total, pair = state.scored_total(state.seat), (worse, better)
        return reasons.reason(self.schedule(state), state.round, total, _turn(state), pair)

    def final_totals(self, state: State, seat: int) -> Distribution:
        in_mid_turn = state.turn is not None and state.turn.begun and seat == state.seat
        turn = _turn(state) if in_mid_turn else None
        played = len(state.seats[seat].turns)
        return solo.final_totals(self.schedule(state), played, state.scored_total(seat), turn)

    def round_scores(self, round_: int) -> Distribution:
        return solo.row_scores(self.rules.new_turn(round_))

    def mean_total(self, rounds: int) -> float:
        return float(solo.expected(Schedule(self.rules, rounds), 0, np.zeros(1, np.intp))[0])

    def row_means(self) -> dict[str, float]:
        return solo.row_means(self.rules)


def _turn(state: State) -> CrazyTurn:
    assert isinstance(state.turn, CrazyTurn)
    return state.turn
