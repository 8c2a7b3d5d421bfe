"""Crazy: its views, scenes, drawing, words and paper."""
