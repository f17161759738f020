"""A Retina MacBook with a taller TV to its right, as far as pyglet's Cocoa code can tell."""

import ctypes
import platform
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet

from tests.system.fake_systems import fake_module, open_window, pretend_to_be

TITLE_BAR = 28
OBSERVERS = defaultdict(list)
METHODS = {}


def point(x, y):
    return SimpleNamespace(x=x, y=y)


def rectangle(x, y, width, height):
    return SimpleNamespace(origin=point(x, y), size=SimpleNamespace(width=width, height=height))


def numbers(box):
    return box.origin.x, box.origin.y, box.size.width, box.size.height


# Quartz counts down from the top of the main monitor, and Cocoa up from its bottom.
QUARTZ_BOUNDS = {1: (0, 0, 1440, 900), 2: (1440, 0, 1920, 1080)}
COCOA_FRAMES = {1: (0, 0, 1440, 900), 2: (1440, -180, 1920, 1080)}


class Object:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self

    def associate(self, name, value):
        setattr(self, name, value)

    def __getattr__(self, name):
        return MagicMock()


class Window(Object):
    def initWithContentRect_styleMask_backing_defer_(self, content, style, *_):
        self.content, self.title_bar = numbers(content), TITLE_BAR if style else 0
        return self

    def frame(self):
        return self.frameRectForContentRect_(rectangle(*self.content))

    def frameRectForContentRect_(self, box):
        return rectangle(*numbers(box)[:3], box.size.height + self.title_bar)

    def contentRectForFrameRect_(self, box):
        return rectangle(*numbers(box)[:3], box.size.height - self.title_bar)

    def setFrameOrigin_(self, origin):
        self.content = origin.x, origin.y, *self.content[2:]

    def setFrame_display_animate_(self, frame, *_):
        self.content = numbers(self.contentRectForFrameRect_(frame))

    def setContentView_(self, view):
        if view:
            view.native_window = self

    def screen(self):
        is_on_tv = self.content[0] + self.content[2] / 2 > 1440
        return SimpleNamespace(frame=lambda: rectangle(*COCOA_FRAMES[1 + is_on_tv]))

    def backingScaleFactor(self):
        return 1.0 if self.screen().frame().origin.x else 2.0


class View(Object):
    def bounds(self):
        return rectangle(0, 0, *self.native_window.content[2:])

    def convertRectToBacking_(self, box):
        return rectangle(*(side * self.native_window.backingScaleFactor() for side in numbers(box)))

    def convertPoint_fromView_(self, place, _):
        return place


class Subclass:
    def __init__(self, superclass, name):
        self.methods = {}
        METHODS[name] = {"NSWindow": Window, "NSView": View}.get(superclass, Object), self.methods

    def method(self, _encoding):
        return lambda function: self.methods.setdefault(function.__name__, function)


def observe(observer, selector, name, _):
    OBSERVERS[name].append(getattr(observer, selector.replace(":", "_")))


def notify(name):
    for observer in OBSERVERS[name]:
        observer(None)


def objc_class(name):
    if name in METHODS:
        return type(name, METHODS[name][:1], METHODS[name][1])
    cocoa_class = MagicMock()
    cocoa_class.defaultCenter().addObserver_selector_name_object_ = observe
    cocoa_class.sharedApplication().isRunning.return_value = False
    cocoa_class.screens().count.return_value = 0
    return cocoa_class


def list_displays(_, displays, count):
    displays[: len(QUARTZ_BOUNDS)] = list(QUARTZ_BOUNDS)
    count._obj.value = len(QUARTZ_BOUNDS)


def install():
    pretend_to_be("darwin")
    platform.machine = lambda: "arm64"
    quartz = MagicMock(
        CGGetActiveDisplayList=list_displays,
        CGMainDisplayID=lambda: 1,
        CGDisplayBounds=lambda display: rectangle(*QUARTZ_BOUNDS[display]),
        CGDisplayCopyDisplayMode=lambda display: display,
        CGDisplayModeGetRefreshRate=lambda mode: {1: 120, 2: 60}[mode.value],
        CGDisplayModeCopyPixelEncoding=lambda _: 0,
    )
    members = {
        "ObjCClass": objc_class,
        "ObjCSubclass": Subclass,
        "ObjCInstance": lambda instance: instance,
        "send_super": lambda instance, *_, **__: instance,
        "get_selector": str,
        "get_NSString": str,
        "NSPoint": point,
        "NSMakeRect": rectangle,
        "NSBorderlessWindowMask": 0,
        "CGDirectDisplayID": ctypes.c_uint32,
        "appkit": SimpleNamespace(),
        "quartz": quartz,
    }
    ctypes.c_void_p = type("c_void_p", (ctypes.c_void_p,), {"in_dll": lambda *_: None})
    folder = Path(pyglet.__file__).parent / "libs" / "darwin"
    fake_module("pyglet.libs.darwin.cocoapy.runtime", get_chip_model=lambda: "Apple M1")
    cocoapy = fake_module("pyglet.libs.darwin.cocoapy", folder / "cocoapy", **members)
    fake_module("pyglet.libs.darwin", folder, cocoapy=cocoapy, **members)


def observations():
    install()
    context, seen = MagicMock(), {}
    context.attach = lambda canvas: setattr(context._nscontext, "view", lambda: canvas.nsview)
    window, events = open_window(1280, 720, context)

    def look(moment):
        window.note_move()
        window.follow_monitors()
        seen[moment] = {
            "points": window._nswindow.content,
            "pixels": window.get_framebuffer_size(),
            "viewport_width": window.get_size()[0] * window.get_pixel_ratio(),
            "rate": window.refresh_rate,
        }

    look("opened")
    drag = MagicMock(locationInWindow=lambda: point(100, 50), deltaX=lambda: 3, deltaY=lambda: 4)
    window._nsview.mouseDragged_(drag)
    for monitor, corner in {"laptop": (80, 90), "tv": (1600, 100)}.items():
        window._nswindow.setFrameOrigin_(point(*corner))
        look(f"on {monitor}")
        window.switch_full_screen(True)
        look(f"full {monitor}")
        window.switch_full_screen(False)
        look(f"back on {monitor}")

    window.switch_full_screen(True)
    del QUARTZ_BOUNDS[2]
    window._nswindow.setFrameOrigin_(point(-240, -90))  # macOS brings it over, at its old size
    notify("NSApplicationDidChangeScreenParametersNotification")
    look("tv unplugged")

    context.flip.reset_mock()
    window.run_event_loop()
    start_timer = pyglet.app.cocoa.NSTimer.mock_calls[-1]
    window.draw(0)
    notify("NSApplicationWillTerminateNotification")
    return seen | {"events": events, "timer": start_timer.args[0], "flips": context.flip.call_count}
