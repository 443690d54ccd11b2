"""The pieces of the battle screen. Each draws what it is given, and has no state of its own."""
