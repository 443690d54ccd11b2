"""Adding a language, measuring how much of it there is, and exchanging it as gettext PO."""
