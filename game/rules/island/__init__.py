"""The child's own island: what arrives on which day, and what the child may do with it."""
