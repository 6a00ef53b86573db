"""The process itself: its exit code, and what it says on standard error."""
