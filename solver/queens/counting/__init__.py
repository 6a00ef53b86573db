"""Count a puzzle's solutions without listing them. Begin reading at `count.py`.

A cell is *open* if it is not blocked and no pin stands on it or attacks it. A *line* is a row, a
column or a diagonal. The *orbit* of a cell is the set of cells to which some symmetries move it.

A count can be long, so its functions are generators that yield every few milliseconds. That lets
the caller show the progress, or cancel.
"""
