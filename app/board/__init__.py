"""A drawing of any problem, and the view that fits, zooms and pans it."""
