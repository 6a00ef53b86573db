"""The only compiled code. It spares the generators work, and leaves every counter exact."""
