"""Pluss og minus: its views, drawing, words and paper."""
