"""Read the maze files that courses and students write.

The structure comes first and the symbols second. `finding` tells the grid from the lines around
it, `other_lines` says what those lines hold, `roles` gives each symbol its meaning, and `reader`
makes the maze. Whatever would be a guess becomes a question.
"""
