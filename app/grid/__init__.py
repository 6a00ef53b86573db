"""A grid of cells on screen: layout, zoom and margins, for any drawing."""
