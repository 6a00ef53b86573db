"""Queens in the window: their controls, tools, painter and panels."""
