"""Generates the game's speech ahead of time: catalog -> engine -> original -> mastered clip.

The game never imports this package. The modules that validation needs use only the standard
library; numpy, soundfile and the speech engines are imported only by those that handle samples.
"""
