"""What a board is played for. `objective.py` has the base class, and `rescue.py` a rescue's."""
