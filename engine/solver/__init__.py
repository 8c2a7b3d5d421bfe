"""Best play for both games, worked out from the rule tables when it is first needed.

Importing this package costs nothing; its modules bring in numpy. Everything in them is a pure
function or a value that never changes, so any thread may call them.
"""

import os

from engine.state import Rules

# The solver has no use for BLAS's threads, and starting them as numpy loads costs a frame.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def row_means(rules: Rules) -> dict[str, float]:
    """What perfect play scores on average, for each name in `rules.row_names`."""
    from engine.solver import outlook

    return outlook.row_means(rules)
