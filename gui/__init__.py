"""Everything that people see: the window and the command line. It holds no rule."""

__version__ = "3.0.0"
