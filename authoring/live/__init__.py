"""`authoring play`: runs the game, and reloads content whenever a file is saved."""
