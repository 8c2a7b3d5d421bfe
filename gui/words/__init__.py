"""The engine's data, put into words."""
