"""Routes on a small labelled graph, such as the map of Romania.

`graph` is the problem, and `edits` changes it. `reading` and `text` turn it from and into text.
`layout` gives its nodes their places on a `sheet`, and `making` makes a new graph from a seed.
"""
