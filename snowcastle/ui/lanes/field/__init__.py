"""The strips, and all that happens on them."""
