"""How searches grow: each strategy, over sizes and seeds."""
