"""The screen on which a rescue is played."""
