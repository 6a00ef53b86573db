"""The side panels. Each derives from the current frame, and does nothing while hidden."""
