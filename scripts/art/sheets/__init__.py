"""One module a sprite sheet. Each has a `draw()` that returns its `Sheet`."""
