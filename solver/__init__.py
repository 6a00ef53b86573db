"""The puzzle and its searches. Nothing here imports Qt."""
