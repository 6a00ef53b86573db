"""The only compiled code. It spares Python work, and leaves every counter and count exact."""
