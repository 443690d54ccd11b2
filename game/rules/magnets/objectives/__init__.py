"""What a board is played for. `objective.py` has the interface; each other module has one kind."""
