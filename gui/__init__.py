"""Everything that people see: the window and the command line. It holds no rule."""

__version__ = "2.0.0"
