"""The play screen on a staged scene, with either kind of controls in each player's hands."""

from snowcastle.runner import Run
from snowcastle.setups import RunOptions
from snowcastle.ui.coop import entry
from tests.rules.coop import scenes

_KEYS = (
    {"up": "w", "left": "a", "down": "s", "right": "d"}
    | {"throw": "f", "use": "g", "menu": "e", "heart": "t", "slide": "r", "pause": "Escape"},
    {"up": "Up", "left": "Left", "down": "Down", "right": "Right"}
    | {"throw": "k", "use": "l", "menu": "p", "heart": "o", "slide": "i", "pause": "Escape"},
)
_BUTTONS = {way: way for way in ("up", "left", "down", "right")} | {
    "throw": "righttrigger",
    "use": "a",
    "menu": "leftshoulder",
    "heart": "y",
    "slide": "b",
    "pause": "start",
}


class Scene(scenes.Scene):
    """On a map that has a picture."""

    def __init__(self, *plans, **level):
        super().__init__(*plans, map="clearing", **level)


class Hands:
    """Takes the names of actions, and presses the real keys or a made-up pad's buttons."""

    def __init__(self, device, controls):
        self.device, self._controls = device, controls

    @classmethod
    def on(cls, desk, kind, seat=0):
        return cls(desk.plug_in_pad(), _BUTTONS) if kind == "pad" else cls(desk, _KEYS[seat])

    def tap(self, *actions):
        self.device.tap(*map(self._controls.get, actions))

    def hold(self, *actions):
        self.device.hold(*map(self._controls.get, actions))

    def release(self, *actions):
        self.device.release(*map(self._controls.get, actions))


def show(desk, scene=None):
    """Opens the play screen on the scene as it stands, as Continue would."""
    scene = scene or Scene()
    entry.play(desk.app, Run(scene.game), RunOptions("coop"))
    desk.wait(0.1)
    return scene


def hold_hearts(desk, *players):
    for player in players:
        player.hold("heart")
    desk.wait(1.1)
    for player in players:
        player.release("heart")
    desk.wait(0.1)


def choose(desk, player, label):
    """Walks down the topmost menu to a line, and confirms it."""
    menu = desk.screen.top.menu
    for _ in menu.items:
        if menu.current.label == label:
            player.tap("use")
            return
        player.tap("down")
    raise AssertionError(f"no {label} among {[item.label for item in menu.items]}")
