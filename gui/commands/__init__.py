"""One module for each form of the `omkast` command. Only drawing imports Qt."""
