"""Drives the real window with real key presses and mouse movements.

On Linux, xdotool sends them through a private X server. Elsewhere they go to the window's event
handlers. Game time moves only when the driver lets it, so a slow machine changes nothing.
"""

import atexit
import functools
import os
import re
import subprocess
import sys

import pyglet

import snowcastle.system  # noqa: F401

pyglet.options.debug_gl = True  # the game turns it off, but a test should fail on an OpenGL error

# The developer's own speakers, screen saver and gamepads are left alone.
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
os.environ["SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"] = "0x0001/0x0001"

FRAME = 1 / 60
REAL_INPUT = sys.platform == "linux"
_DESKTOPS_EVENTS = (
    *("on_key_press", "on_key_release", "on_activate", "on_deactivate"),
    *(f"on_mouse_{what}" for what in ("motion", "drag", "press", "release", "scroll")),
)
"""Without a private X server, the developer's own mouse and keyboard must be kept out."""


@functools.cache
def start_display():
    """Call it before anything imports arcade."""
    if not REAL_INPUT:
        return
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-noreset", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    # The server is still needed while pyglet tidies up, so this must be registered before it.
    atexit.register(server.terminate)
    os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()


class WindowDriver:
    def __init__(self, size=(1280, 720), cheats=False):
        start_display()
        self._size, self._cheats = size, cheats
        self._held = set()
        self._mouse_at, self._mouse_buttons = (0, 0), 0
        self._open()

    def _open(self):
        from snowcastle.ui.app import create_app

        self._pads = []  # SDL calls back into them for as long as it runs
        self.app = create_app(self._size, cheats=self._cheats, vsync=False)
        self.app.connect_devices()
        if not REAL_INPUT:
            self.app.window.push_handlers(**dict.fromkeys(_DESKTOPS_EVENTS, lambda *_: True))
        self.app.window.set_location(0, 0)
        self.focus()
        if not REAL_INPUT:
            self.app.window.flip()  # under Wine, the buffer is not ready until the first flip
        self.app.open_launcher()
        self.wait(FRAME)

    def close(self):
        try:
            self.release(*self._held)
        finally:
            self.app.shut_down()

    def restart(self):
        self.close()
        self._open()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def screen(self):
        return self.app.screen

    def play(self, mode, **options):
        """As `snowcastle play MODE` does."""
        from snowcastle.runs.modes import setup_of
        from snowcastle.runs.options import MODE_PACKAGES, RunOptions
        from snowcastle.ui.modes import entry_of

        options = RunOptions(mode, cheats=self._cheats, **options)
        entry_of(MODE_PACKAGES[mode]).play(self.app, setup_of(mode).new_run(options), options)
        self.wait(FRAME)
        return self.screen

    def wait(self, seconds):
        """Lets game time pass. Only the last frame is drawn, and only if somebody looks."""
        self._pump()
        for _ in range(max(1, round(seconds / FRAME))):
            self.app.update(FRAME)
        self._drawn = False

    def wait_until(self, happened, seconds=30):
        for _ in range(round(seconds * 10)):
            if happened():
                return
            self.wait(0.1)
        raise AssertionError(f"It did not happen in {seconds} s. The screen says {self.words()}")

    def look(self):
        if not self._drawn:
            self.app.draw()
            self._drawn = True

    def words(self):
        self.look()
        return [text for text, _ in self.app.hud.texts if text]

    def sees(self, words):
        return words.lower() in " ".join(self.words()).lower()

    def heard(self, sound):
        return sound in self.app.audio.heard

    def screenshot(self, path=None):
        import arcade

        self.app.draw()
        image = arcade.get_image(0, 0, *self.app.hud.window_size).convert("RGB")
        if path:
            image.save(path, compress_level=1)
        return image

    def hold(self, *keys):
        """Keys have X11's names: "w", "Up", "Return", "Escape", "space"."""
        self._held.update(keys)
        self._keys("keydown", keys)

    def release(self, *keys):
        self._held.difference_update(keys)
        self._keys("keyup", keys)

    def tap(self, *keys):
        """One after the other."""
        for key in keys:
            self._keys("key", [key])
            self.wait(0.1)

    def type(self, text):
        if REAL_INPUT:
            # xdotool lends a spare key to each foreign letter, and takes it back after typing it.
            with subprocess.Popen(
                ["xdotool", "type", "--delay", "120", text], env=_utf8()
            ) as typist:
                while typist.poll() is None:
                    self._pump()
        else:
            self.app.window.on_text(text)
        self.wait(0.1)

    def move_mouse(self, x, y):
        """To a place on the HUD. `app.world.to_hud` finds a place in the world."""
        self.look()
        scale, window = self.app.hud.pixel_size, self.app.window
        x, y = round(x * scale), round(y * scale)
        (last_x, last_y), self._mouse_at = self._mouse_at, (x, window.height - y)
        if REAL_INPUT:
            self._xdotool("mousemove", x, y)
        elif self._mouse_buttons:
            moved = x - last_x, window.height - y - last_y
            window.on_mouse_drag(*self._mouse_at, *moved, self._mouse_buttons, 0)
        else:
            window.on_mouse_motion(*self._mouse_at, 0, 0)
        self.wait(FRAME)

    def mouse_button(self, down, button=1):
        """1 is left, 2 middle and 3 right; 4 and 5 turn the wheel."""
        self.look()
        window = self.app.window
        if REAL_INPUT:
            self._xdotool("mousedown" if down else "mouseup", button)
        elif button > 3:
            window.on_mouse_scroll(*self._mouse_at, 0, down * (1 if button == 4 else -1))
        else:
            handler = window.on_mouse_press if down else window.on_mouse_release
            self._mouse_buttons = down * 2 ** (button - 1)
            handler(*self._mouse_at, 2 ** (button - 1), 0)
        self.wait(2 * FRAME)

    def click(self, x, y, button=1):
        self.move_mouse(x, y)
        self.mouse_button(True, button)
        self.mouse_button(False, button)

    def find(self, words):
        """The middle of the topmost text that is, or else contains, these words."""
        self.look()
        texts = [(text.lower(), box) for text, box in reversed(self.app.hud.texts)]
        boxes = [box for text, box in texts if text == words.lower()]
        boxes += [box for text, box in texts if words.lower() in text]
        assert boxes, f'The screen does not say "{words}": {self.words()}'
        return boxes[0].centre

    def click_on(self, words):
        self.click(*self.find(words))

    def drag(self, start, end):
        self.move_mouse(*start)
        self.mouse_button(True)
        self.move_mouse((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.move_mouse(*end)
        self.mouse_button(False)

    def resize(self, width, height):
        self.app.window.set_size(width, height)
        self._pump()
        self.app.window.flip()  # software OpenGL resizes its buffer on the next flip
        self.wait(FRAME)

    def focus(self, focused=True):
        window = self.app.window
        if REAL_INPUT:
            self._pump()
            self._xdotool("windowfocus", window._window if focused else window._get_root())
        else:
            self.app.set_focus(focused)
        self.wait(FRAME)

    def plug_in_pad(self, model="xbox"):
        """Or "playstation", "nintendo" or "unknown"."""
        from tests.window.virtual_pads import VirtualPad

        self._pads.append(VirtualPad(self, model))
        self.wait(FRAME)
        return self._pads[-1]

    def _keys(self, verb, keys):
        if REAL_INPUT and keys:
            self._xdotool(verb, "--delay", "0", *keys)
        elif keys:
            from pyglet.window import key

            for name in keys:
                plain = re.sub(r"(.+)_([LR])$", r"\2\1", name).replace("Control", "Ctrl")
                symbol = getattr(key, f"_{name}" if name.isdigit() else plain.upper())
                if verb != "keyup":
                    self.app.window.on_key_press(symbol, 0)
                    if len(name) == 1:
                        self.app.window.on_text(name)
                if verb != "keydown":
                    self.app.window.on_key_release(symbol, 0)
        self._drawn = False

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True)
        self._pump()

    def _pump(self):
        window = self.app.window
        if REAL_INPUT:
            from pyglet.libs.x11 import xlib

            xlib.XSync(window._x_display, False)
        window.switch_to()
        window.dispatch_events()


def _utf8():
    return {**os.environ, "LC_ALL": "C.UTF-8"}
