"""Pluss og minus, the Norwegian game: five dice into a + b − c + d − e."""
