"""The rule of each effect and status."""
