"""The play screen on a staged scene, with either kind of controls in each player's hands."""

from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.coop import entry
from snowcastle.ui.coop.play.panels.shop import Shop
from snowcastle.ui.coop.play.panels.shop_pages import PAGES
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
    def on(cls, driver, kind, seat=0):
        return cls(driver.plug_in_pad(), _BUTTONS) if kind == "pad" else cls(driver, _KEYS[seat])

    def tap(self, *actions):
        self.device.tap(*map(self._controls.get, actions))

    def hold(self, *actions):
        self.device.hold(*map(self._controls.get, actions))

    def release(self, *actions):
        self.device.release(*map(self._controls.get, actions))


def show(driver, scene=None):
    """Opens the play screen on the scene as it stands, as Continue would."""
    scene = scene or Scene()
    entry.play(driver.app, Run(scene.game), RunOptions("coop"))
    driver.wait(0.1)
    return scene


def hold_hearts(driver, *players):
    for player in players:
        player.hold("heart")
    driver.wait(1.1)
    for player in players:
        player.release("heart")
    driver.wait(0.1)


def choose(driver, player, label):
    """Walks down the topmost menu to a line, and confirms it."""
    menu = driver.screen.top.menu
    for _ in menu.items:
        if menu.current.label == label:
            player.tap("use")
            return
        player.tap("down")
    raise AssertionError(f"no {label} among {[item.label for item in menu.items]}")


def pick(driver, player, title, seat=0):
    """Opens the player's menu, turns to the row with that title and chooses it."""
    menus = driver.screen.menus
    while seat in menus.open and not isinstance(menus.open[seat], Shop):
        player.tap("menu")
    if seat not in menus.open:
        player.tap("menu")
    shop = menus.open[seat]
    for _ in PAGES:
        if title in (titles := [row.title for row in shop.rows]):
            down = titles.index(title) - shop.index
            player.tap(*["down" if down > 0 else "up"] * abs(down), "use")
            return
        player.tap("right")
    raise AssertionError(f"no page has {title}")


def steer(driver, player, cell, seat=0):
    """The player's cursor, a square at a time."""
    cursor = driver.screen.menus.open[seat]
    across, down = cell[0] - cursor.cell[0], cell[1] - cursor.cell[1]
    player.tap(*["right" if across > 0 else "left"] * abs(across))
    player.tap(*["down" if down > 0 else "up"] * abs(down))
    assert cursor.cell == cell


def use_at(driver, player, *cells, seat=0):
    for cell in cells:
        steer(driver, player, cell, seat)
        player.tap("use")
