"""The packs that a family has installed, on the desktop."""
