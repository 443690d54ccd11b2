"""The files of the Night Village: stages, rosters, perks and the settings of a run."""
