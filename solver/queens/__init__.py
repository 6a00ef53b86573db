"""The N-queens problem."""
