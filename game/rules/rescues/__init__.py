"""Rescues: which there are, how one is generated, and which one a child gets next."""
