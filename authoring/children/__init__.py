"""Simulated children who play rescues through the real learner model."""
