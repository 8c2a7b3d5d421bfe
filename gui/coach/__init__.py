"""Learning from the solver: the coach's sentences, the review and the chance lab."""
