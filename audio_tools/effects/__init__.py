"""Synthesises the sound effects: `python -m audio_tools.effects content/sound`."""
