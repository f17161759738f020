"""The machine: window, keyboard, gamepads and audio.

What is set here must precede the import of arcade and of numpy.
"""

import gc
import os
import sys
from types import ModuleType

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

# Gamepads are SDL's too. arcade's import would start pyglet's back end: a thread that polls on
# Windows, and a watch on every input device on macOS. pyglet takes these names from it.
_no_devices = ModuleType("no_devices")
for _name in ("devices", "joysticks", "controllers", "tablets", "apple_remote"):
    setattr(_no_devices, f"get_{_name}", list)
vars(_no_devices).update(ControllerManager=object, Win32ControllerManager=object)
for _system in ("linux", "macos", "win32"):
    sys.modules.setdefault(f"pyglet.input.{_system}", _no_devices)

# Imports and saves make many objects and no garbage, and Python would look for it every 700.
# The second number keeps a middling collection to 2 ms, and the third makes a full one rare.
gc.set_threshold(2000, 4, 40)

# Our arrays are too small to share out, and the idle threads would spin as the game starts.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Looking for plugins reads the records of every installed package.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
