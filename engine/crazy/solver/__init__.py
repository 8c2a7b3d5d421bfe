"""Best play in Crazy, worked out from the row table. `solver` is the way in."""
