"""The journal, and its pages: spirits, tales, deeds, earlier runs and the story."""
