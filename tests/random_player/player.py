"""Plays sittings at random, and boils a sitting that fails down to the steps that matter."""

from collections import Counter
from random import Random

from tests.random_player.checks import Checks, Fault
from tests.random_player.choosing import Chooser
from tests.random_player.hand import Hand
from tests.random_player.sitting import Sitting
from tests.random_player.targets import top_layer

MOST_REPLAYS = 80
"""While a list of steps is being shortened."""


class RandomPlayer:
    def __init__(self, computer, seed):
        self._computer = computer
        self._chooser = Chooser(Random(seed))
        self.steps_on = Counter()
        """How many steps ended on each kind of page."""

    def play(self, opening, length):
        """Returns the steps that were taken, and the Fault that ended them or None."""
        taken = []

        def steps(sitting):
            while len(taken) < length:
                taken.append(self._chooser.next_step(sitting))
                yield taken[-1]
                self.steps_on[type(top_layer(sitting.window)).__name__] += 1

        return taken, self._sit(opening, steps)

    def replay(self, opening, steps):
        """Returns the Fault that `steps` lead to, or None."""
        return self._sit(opening, lambda sitting: steps)

    def shortened(self, opening, steps, fault):
        """Fewer steps that lead to the same fault: ever smaller runs of them are left out."""
        replays, run = 0, len(steps)
        while run > 0:
            start = 0
            while start < len(steps) - 1 and replays < MOST_REPLAYS:
                fewer = steps[:start] + steps[min(start + run, len(steps) - 1) :]
                replays += 1
                again = self.replay(opening, fewer)
                if again and again.kind == fault.kind:
                    steps = fewer
                else:
                    start += run
            run = min(run, len(steps)) // 2
        return steps

    def _sit(self, opening, steps_for):
        sitting = Sitting(self._computer, opening)
        hand, check = Hand(sitting), Checks(sitting)
        try:
            self._noting_errors(sitting.begin)
            check()
            for step in steps_for(sitting):
                self._noting_errors(hand, step)
                check()
        except Fault as fault:
            return fault
        finally:
            sitting.end()
        return Fault(*self._computer.errors[0]) if self._computer.errors else None

    def _noting_errors(self, act, *arguments):
        """Qt hands most exceptions to `sys.excepthook`, but some come back through the event."""
        try:
            act(*arguments)
        except Exception as error:
            self._computer.note_error(error)
