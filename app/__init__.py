"""The command line and the window."""

__version__ = "1.2.0"
