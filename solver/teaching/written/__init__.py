"""Routes and searches as students write them down: how they are read, and how they are marked."""
