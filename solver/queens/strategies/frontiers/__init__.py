"""The stack and the queue of boards that `tree_search` works on."""
