"""The soundtrack, its voice queue and the mixer."""
