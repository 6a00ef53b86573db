"""How the shell meets a problem. A game edits its problem, draws it, and says what is going on."""
