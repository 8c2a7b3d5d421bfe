"""Best play for any game: hints, computer players, win chances and the review.

Its modules bring in numpy. Everything in them is a pure function or a value that never changes,
so any thread may call them.
"""
