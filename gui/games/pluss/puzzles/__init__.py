"""The puzzles that follow a round when everyone plays: a stage, and one file for each kind."""
