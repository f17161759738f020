"""The machine: window, keyboard, gamepads and audio.

What is set here must precede the import of arcade and of numpy.
"""

import gc
import os
import sys

import pyglet

# Asking for errors after every OpenGL call costs a millisecond a frame.
pyglet.options.debug_gl = False
# arcade says so too, but pyglet may be imported first. That window would keep all others' textures.
pyglet.options.shadow_window = False
# Sound is SDL's, and arcade's import would open a device of its own.
pyglet.options.audio = ("silent",)

# pyglet reads none of the game's files, yet would search the machine for decoders.
for _decoder in ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2"):
    sys.modules.setdefault(f"pyglet.{_decoder}", None)  # type: ignore[arg-type]

# Imports and saves make many objects and no garbage, and Python would look for it every 700.
# The second number keeps a middling collection to 2 ms, and the third makes a full one rare.
gc.set_threshold(2000, 4, 40)

# Our arrays are too small to share out, and the idle threads would spin as the game starts.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Looking for plugins reads the records of every installed package.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
