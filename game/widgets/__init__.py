"""Layout, and the widgets that screens are built from. They draw on a `Canvas`."""
