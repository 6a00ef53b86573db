"""Words, numbers and files, for everything else to use."""
