"""For the teacher: marking a class, and making exercises."""
