"""A search in time: its steps, its ending, and the way to any step. For any problem."""
