"""Builds and serves the web app. These modules run in `.venv`, for `build.py` and `play.py`."""
