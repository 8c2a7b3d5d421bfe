"""The puzzles that a lesson makes from a round's own throws, each a pure function of a `Deal`."""
