"""The saved games and classes, in one SQLite file. Start reading at `store` and `database`."""
