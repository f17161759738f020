"""The window: the only package that imports arcade and pyglet."""

import pyglet

# Asking for errors after every OpenGL call costs a millisecond a frame. It must precede arcade.
pyglet.options.debug_gl = False
