"""Watch a student's own program: record it, find its board, and name its first mistake."""
