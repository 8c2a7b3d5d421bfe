"""Crazy's stunts, staged."""
