"""Mazes: the grid, the ways to make and read one, and its state space."""
