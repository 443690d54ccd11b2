"""`authoring uses`, `mv` and `rm`."""
