"""Read answers and boards as people write them, and judge them.

A text goes through these stages, which `reader.read` ties together:

1. `pages` and `statements` make it plain text, and cut it into statements: lines, more or less.
2. `scanning` turns each statement into `pieces`, such as a row of numbers or one queen's cell.
   A drawn line goes to `drawn` or `fen`. Any other is cut into `tokens` and given to `rules`,
   which is the grammar. To teach Reinas a new way of writing an answer, begin there.
3. `blocks` gathers neighbouring pieces into answers, through `grids`, `vectors` and `cells`.
4. `lone_numbers`, `notations`, `choosing` and `sizes` settle what only the whole text can tell.
5. `interpret` decides each answer's board and base, and `marking` sums up the verdicts.

One principle holds throughout: what might be data is either understood or refused.
"""
