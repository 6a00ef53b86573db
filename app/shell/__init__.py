"""The window and everything in it that serves any problem. It names none."""
