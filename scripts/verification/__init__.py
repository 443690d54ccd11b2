"""The phases of `scripts/verify.py`, their results and the report."""
