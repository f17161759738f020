"""A PC with one monitor, as far as pyglet's Win32 code can tell."""

import ctypes
import importlib
import sys
import threading
from pathlib import Path
from unittest.mock import MagicMock

import pyglet

from tests.system.fake_systems import fake_module, open_window, pretend_to_be

CTRL_C, CTRL_CLOSE = 0, 2
WM_ENDSESSION, WM_ENTERSIZEMOVE = 0x16, 0x231
WM_KEYDOWN, VK_OEM_PLUS = 0x100, 0xBB


class Version(tuple):
    major, minor, build = 10, 0, 22_000


def list_monitors(_, __, report, ___):
    report(1, None, ctypes.pointer(ctypes.wintypes.RECT(0, 0, 1920, 1080)), 0)


def install():
    pretend_to_be("win32")
    sys.getwindowsversion = lambda: Version((10, 0, 22_000))
    ctypes.WINFUNCTYPE, ctypes.HRESULT = ctypes.CFUNCTYPE, ctypes.c_long
    ctypes.WinError, ctypes.windll = OSError, MagicMock()
    user32 = MagicMock(EnumDisplayMonitors=list_monitors)
    for call in ("GetStockObject", "LoadImageW", "GetModuleHandleW", "SetTimer"):
        getattr(user32, call).return_value = 1
    folder = Path(pyglet.__file__).parent / "libs" / "win32"
    libraries = dict.fromkeys(("_user32", "_kernel32", "_gdi32", "_dwmapi"), user32)
    package = fake_module("pyglet.libs.win32", folder, com=MagicMock(), **libraries)
    package.com.GUID = package.com.pIUnknown = ctypes.c_void_p
    __import__("pyglet.libs.win32.constants")
    vars(package).update(vars(importlib.import_module("pyglet.libs.win32.types")) | vars(package))
    return user32


def observations():
    system, context, seen = install(), MagicMock(), {}
    window, events = open_window(1280, 720, context)
    send = window._window_class.lpfnWndProc

    def waits_of_a_flip():
        system.DwmFlush.reset_mock()
        window.flip()
        return {"desktop": system.DwmFlush.call_count, "vsync": context.set_vsync.call_args.args[0]}

    seen["windowed"] = waits_of_a_flip()
    window.switch_full_screen(True)
    seen["full screen"] = waits_of_a_flip()

    context.flip.reset_mock()
    send(1, WM_ENTERSIZEMOVE, 0, 0)
    pyglet.app.event_loop._blocking_timer()
    seen["flips in a drag"] = context.flip.call_count

    system.MapVirtualKeyW.return_value = ord("+")
    keys = seen["german plus"] = []
    window.push_handlers(on_key_press=lambda symbol, _: keys.append(window.printed_on(symbol)))
    window._get_modifiers = lambda *_: 0
    send(1, WM_KEYDOWN, VK_OEM_PLUS, 0)

    for is_ending in (False, True):
        send(1, WM_ENDSESSION, is_ending, 0)
        seen[f"shutdown {is_ending}"], events[:] = events[:], []

    on_console_event = system.SetConsoleCtrlHandler.call_args.args[0]
    seen["handles ctrl+c"] = on_console_event(CTRL_C)
    closing = threading.Thread(target=on_console_event, args=[CTRL_CLOSE])
    closing.start()
    while not events and closing.is_alive():
        pyglet.app.platform_event_loop.dispatch_posted_events()
    seen["console"] = {"events": events, "waits for the save": closing.is_alive()}
    window.close()
    closing.join()
    return seen
