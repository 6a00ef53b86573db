"""Read a graph as teachers and students write one.

`statements` reads the lines that say what they are, such as `start: S` and `S -> A 3`. What is left
is for `tables` or `dictionaries`. Each adds to one `listing`, which knows the line of everything.
`reader` puts them together. Whatever would be a guess becomes a question or an error.
"""
