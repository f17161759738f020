"""Sends the mouse to the HUD's hotspots first, and then to whatever layer is on top."""

from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT

if TYPE_CHECKING:
    from snowcastle.ui.kit.app import App

LEFT, MIDDLE, RIGHT = MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT


class Mouse:
    """Its methods take window pixels, with y up, as pyglet gives them."""

    def __init__(self, app: "App") -> None:
        self._app = app

    def moved(self, window_x: int, window_y: int) -> None:
        x, y = self._track(window_x, window_y)
        hotspot = self._app.hud.hotspot_at(x, y)
        if hotspot and hotspot.on_hover:
            hotspot.on_hover()
        self._app.screen.top.on_hover(x, y)

    def dragged(self, window_x: int, window_y: int, dx: int, dy: int, buttons: int) -> None:
        self.moved(window_x, window_y)
        scale = self._app.hud.scale
        self._app.screen.top.on_drag(dx / scale, -dy / scale, buttons)

    def pressed(self, window_x: int, window_y: int, button: int) -> None:
        x, y = self._track(window_x, window_y)
        hotspot = self._app.hud.hotspot_at(x, y)
        if hotspot is None or button != LEFT:
            self._app.screen.top.on_click(x, y, button)
        elif hotspot.on_click:
            # The click may change what is on offer, so nothing is clickable until it is redrawn.
            self._app.hud.begin_layer()
            self._app.hud.hotspot(hotspot.box)
            hotspot.on_click()

    def released(self, window_x: int, window_y: int, button: int) -> None:
        self._app.screen.top.on_release(*self._track(window_x, window_y), button)

    def scrolled(self, steps: float) -> None:
        self._app.wake()
        self._app.screen.top.on_wheel(steps)

    def _track(self, window_x: int, window_y: int) -> tuple[float, float]:
        app = self._app
        app.wake()
        app.inputs.using_pad = False
        if app.hud.mouse is None:
            app.window.set_mouse_visible(True)
        app.hud.mouse = (window_x / app.hud.scale, (app.window.height - window_y) / app.hud.scale)
        return app.hud.mouse
