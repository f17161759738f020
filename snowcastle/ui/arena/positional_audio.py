"""Plays an arena's sounds from where they happen."""

from snowcastle.gui.app import App


class PositionalAudio:
    def __init__(self, app: App) -> None:
        self.shift = 0.0
        """How far to the right the mode moves the arena's picture."""
        self.volume = 1.0
        self._app = app

    def play(self, name: str, x: float, volume: float = 1) -> None:
        self._app.audio.play(name, self._app.world.pan_of(x + self.shift), volume * self.volume)
