"""Paper and files. `protocol`, `spreadsheets` and `formats` work without Qt."""
