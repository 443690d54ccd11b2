"""The child's own island, and the two scenes that are set on it: bedtime and the finale."""
