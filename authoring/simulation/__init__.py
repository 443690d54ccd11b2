"""`authoring simulate`: bots play whole runs, and a report says how they did."""
