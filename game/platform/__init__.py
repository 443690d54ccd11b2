"""What the game needs from the machine it runs on, as protocols. `desktop` implements them."""
