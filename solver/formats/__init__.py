"""Boards and answers as text: writing them, and reading them as people really save them."""
