"""What the table shows and offers at each point of a turn. Pure functions, no widgets."""
