"""Renders the music from its scores: `python -m audio_tools.music content/sound/music`."""
