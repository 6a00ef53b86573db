"""The ways to search for a board of queens, each in a file of its own."""
