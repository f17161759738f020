"""A screen, and the overlays that can lie on top of it."""

from snowcastle.gui.app import App
from snowcastle.gui.layers import Layer, LayerStack
from snowcastle.system.input import Press


class Overlay(Layer):
    """Takes all input while it is on top. A run is paused under it unless `pauses` is False."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def close(self) -> None:
        overlays = self.app.screen.overlays
        if self in overlays:
            overlays.remove(self)
            self.app.hud.begin_layer()

    def on_press(self, press: Press) -> None:
        if press.nav == "back" or press.action == "pause":
            self.app.audio.play("menu_back")
            self.close()


class Screen(LayerStack):
    def __init__(self, app: App) -> None:
        super().__init__(app.window, app.hud)
        self.app = app
