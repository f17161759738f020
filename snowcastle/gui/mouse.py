"""Sends the mouse to the HUD's hotspots first, and then to whatever layer is on top."""

from collections.abc import Callable

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT

from snowcastle.gui.layers import Layer
from snowcastle.render.hud import Hud
from snowcastle.system.input import Inputs
from snowcastle.system.window import GameWindow

LEFT, MIDDLE, RIGHT = MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT


class Mouse:
    """Its methods take window pixels, with y up, as pyglet gives them."""

    def __init__(
        self,
        window: GameWindow,
        hud: Hud,
        inputs: Inputs,
        top: Callable[[], Layer],
        wake: Callable[[], None],
    ) -> None:
        self._window, self._hud, self._inputs = window, hud, inputs
        self._top, self._wake = top, wake

    def moved(self, window_x: int, window_y: int) -> None:
        x, y = self._track(window_x, window_y)
        hotspot = self._hud.hotspot_at(x, y)
        if hotspot and hotspot.on_hover:
            hotspot.on_hover()
        self._top().on_hover(x, y)

    def dragged(self, window_x: int, window_y: int, dx: int, dy: int, buttons: int) -> None:
        self.moved(window_x, window_y)
        scale = self._hud.pixel_size
        self._top().on_drag(dx / scale, -dy / scale, buttons)

    def pressed(self, window_x: int, window_y: int, button: int) -> None:
        x, y = self._track(window_x, window_y)
        hotspot = self._hud.hotspot_at(x, y)
        if hotspot is None or button != LEFT:
            self._top().on_click(x, y, button)
        elif hotspot.on_click:
            # The click may change what is on offer, so nothing is clickable until it is redrawn.
            self._hud.begin_layer()
            self._hud.hotspot(hotspot.box)
            hotspot.on_click()

    def released(self, window_x: int, window_y: int, button: int) -> None:
        self._top().on_release(*self._track(window_x, window_y), button)

    def scrolled(self, steps: float) -> None:
        self._wake()
        self._top().on_wheel(steps)

    def _track(self, window_x: int, window_y: int) -> tuple[float, float]:
        self._wake()
        self._inputs.using_pad = False
        if self._hud.mouse is None:
            self._window.set_mouse_visible(True)
        self._hud.mouse = (
            window_x / self._hud.pixel_size,
            (self._window.height - window_y) / self._hud.pixel_size,
        )
        return self._hud.mouse
