"""Learning from the solver: the coach's sentences and the review."""
