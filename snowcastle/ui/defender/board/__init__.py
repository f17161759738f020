"""Draws the island and all that happens on it."""
