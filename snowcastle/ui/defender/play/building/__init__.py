"""Placing pieces and towers, whichever device does it."""
