"""A game as a file or a printout. `contents`, `spreadsheets` and `formats` work without Qt."""
