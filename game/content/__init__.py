"""Loads JSON content into frozen definitions, for both the game and the tools."""
