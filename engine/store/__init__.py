"""The book of games: every move on disk before it is shown. No Qt and no clock."""
