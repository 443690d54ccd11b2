"""The hourglass battle: units count down to their intents, and cards change the timing."""
