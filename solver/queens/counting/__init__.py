"""Count a puzzle's solutions without listing them."""
