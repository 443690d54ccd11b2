"""The screens of a run: the road, gates, choices, the pause, the ending and the summary."""
