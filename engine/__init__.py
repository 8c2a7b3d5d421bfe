"""Every rule of both games. Pure Python: no Qt, no clock, no translated text."""
