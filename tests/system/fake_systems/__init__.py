"""Other systems' calls, faked under pyglet's real code. Each needs a process of its own."""

import sys
from types import ModuleType
from unittest.mock import MagicMock


def pretend_to_be(platform):
    """With no OpenGL. Whatever depends on the real system is imported first."""
    import pyglet

    import snowcastle.storage.window_placement
    import snowcastle.system  # noqa: F401

    sys.platform = pyglet.compat_platform = platform
    for name in ("gl", "graphics", "graphics.shader"):
        sys.modules[f"pyglet.{name}"] = MagicMock()


def fake_module(name, path=None, **members):
    """It has these members, and a mock for any other."""
    module = sys.modules[name] = ModuleType(name)
    rest = MagicMock()
    vars(module).update(members, __getattr__=lambda member: getattr(rest, member))
    if path:
        module.__path__ = [str(path)]
    return module


def open_window(width, height, context):
    """Returns our window for the system, and the list that its events are added to."""
    import pyglet

    from snowcastle.system.platforms import NativeWindow

    class Window(NativeWindow):
        _enable_event_queue = False  # as in pyglet's own loop

        def _create_projection(self): ...

        def _on_internal_resize(self, width, height): ...

    events = []
    context.config.screen = pyglet.display.get_display().get_default_screen()
    window = Window(width=width, height=height, resizable=True, config=MagicMock(), context=context)
    window.push_handlers(
        on_terminate=lambda: events.append("terminate"),
        on_mouse_drag=lambda *drag: events.append(drag[:4]),
    )
    return window, events
