"""The book of games: the list, a game throw by throw, the statistics, and the backup."""
