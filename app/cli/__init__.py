"""The command line. Text output never loads Qt."""
