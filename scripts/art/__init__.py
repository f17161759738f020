"""Draws every sprite sheet. Run `scripts/make_art.py`."""
