"""Best play for any game: hints, computer players, win chances, the review and the chance lab.

Its modules bring in numpy. Everything in them is a pure function or a value that never changes,
so any thread may call them.
"""
