"""Crazy, the Swedish game: 18 rows in a fixed order."""
