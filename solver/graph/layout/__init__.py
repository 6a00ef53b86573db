"""Give a graph's nodes their positions. Only this package of the graph needs NumPy.

`stress` finds the graph's shape, `spacing` gives each node room, and `tangles` removes crossings.
`arrange` puts these together.
"""
