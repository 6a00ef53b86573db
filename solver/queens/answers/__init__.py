"""Read answers and boards as people write them, and judge them.

A text is cut into statements and tokens (`tokens`). A few rules say what each statement is
(`pieces`). Neighbouring pieces form blocks, and blocks form answers (`blocks`). Every piece must
end up as part of an answer, a size or prose (`reader`): what might be data is never passed over.
"""
