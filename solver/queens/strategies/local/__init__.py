"""Local search: a board whose queens may attack each other, and the record of its moves."""
