"""The teacher's screens: class lists, setting a lesson up, and the report."""
