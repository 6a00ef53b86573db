"""What Reinas says and writes about queens."""
