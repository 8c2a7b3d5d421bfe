"""The book of games: the list, a game throw by throw, each person's page, and the backup."""
