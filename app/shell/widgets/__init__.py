"""The parts of the window around the side panels."""
