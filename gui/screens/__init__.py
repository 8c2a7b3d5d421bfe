"""The pages round the game: start, rules, settings, players."""
