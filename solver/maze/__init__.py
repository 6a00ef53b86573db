"""Mazes: the problem, its files, and its searches."""
