"""What queens and mazes share in the window: a grid of cells, and how to draw and edit one."""
