"""Count whole subtrees in compiled code, so that `dfs` can skip them with exact counters."""
