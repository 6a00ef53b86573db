"""Graphs in the window: their drawing, and the ways to draw or type one."""
