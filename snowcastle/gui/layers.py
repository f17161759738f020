"""The hooks through which the app drives a screen and its overlays."""

import arcade

from snowcastle.render.hud import Hud
from snowcastle.system.input import Pad, Press


class Layer:
    """What screens and overlays can answer to. Mouse positions are in HUD pixels."""

    music: str | None = None
    """Starts when the screen is shown. None leaves the music as it is."""
    typing = False
    """While True, letters and Space are text and no longer steer menus."""
    animated = False
    """Something moves on it, so a pause under it never drops to one picture a second."""
    notice_top = 3
    """Where a notice about the player's files hides the least."""
    pauses = True
    """As an overlay, it pauses the run under it."""
    hides_overlays_below = True

    def __init__(self) -> None:
        self.age = 0.0

    def update(self, seconds: float) -> None: ...

    def draw(self) -> None: ...

    def on_press(self, press: Press) -> None: ...

    def on_typed(self, text: str) -> None: ...

    def on_click(self, x: float, y: float, button: int) -> None:
        """A press that no hotspot caught."""

    def on_release(self, x: float, y: float, button: int) -> None: ...

    def on_hover(self, x: float, y: float) -> None:
        """The mouse moved, with or without a button held."""

    def on_drag(self, dx: float, dy: float, buttons: int) -> None: ...

    def on_wheel(self, steps: float) -> None: ...

    def on_pads_changed(self, pad: Pad) -> None:
        """A pad came or went; `pad.connected` says which."""


class LayerStack(Layer, arcade.View):
    """A view with overlays on top of it."""

    def __init__(self, window: arcade.Window, hud: Hud) -> None:
        arcade.View.__init__(self, window)
        Layer.__init__(self)
        self._hud_canvas = hud
        self.overlays: list[Layer] = []

    @property
    def top(self) -> Layer:
        return self.overlays[-1] if self.overlays else self

    @property
    def resting(self) -> bool:
        """Little is moving, so a few frames a second will do."""
        return False

    def is_mouse_in_other_hands(self, press: Press) -> bool:
        """A press hides the mouse pointer, unless another player is using it."""
        return False

    @property
    def is_playing(self) -> bool:
        """A run is going on, so the monitor must not blank."""
        return False

    def intercepts(self, press: Press) -> bool:
        """Takes a press before `on_press` of the top layer sees it."""
        return False

    def open(self, overlay: Layer) -> None:
        self.overlays.append(overlay)
        self._hud_canvas.begin_layer()

    def leave(self) -> None:
        """Another screen takes over, or the window closes."""

    def on_update(self, delta_time: float) -> None:
        for layer in (self, *self.overlays):
            layer.age += delta_time
            layer.update(delta_time)

    def on_draw(self) -> None:
        self.draw()
        hiding = [index for index, each in enumerate(self.overlays) if each.hides_overlays_below]
        for overlay in self.overlays[max(hiding, default=0) :]:
            self._hud_canvas.begin_layer()
            overlay.draw()
