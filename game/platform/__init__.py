"""What the game needs from its machine, as protocols that `desktop` and `web` implement."""
