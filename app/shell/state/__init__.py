"""What the window knows, apart from how it looks: puzzle, run, settings and jobs."""
