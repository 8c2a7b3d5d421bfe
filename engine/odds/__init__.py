"""What each game's solver is built from, and the interface that it offers."""
