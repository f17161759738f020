"""The window: the only package that imports arcade and pyglet."""
