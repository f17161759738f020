"""Something that one player has open on their side, while the game goes on for the other."""

from collections.abc import Callable, Sequence

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.terrain import Point
from snowcastle.system.input import Device, Press
from snowcastle.ui.coop.play.context import PlayContext

WIDTH, TOP = 142, 24
INNER = WIDTH - 10
REFUSED = colours.mix(colours.RED, colours.SNOW, 0.3)
"""Plain red is too dark on a panel for eyes that see no red."""

Show = Callable[["SeatPanel | None"], None]
"""Puts another panel, or nothing, in a panel's place."""


def side_box(hud: Hud, seat: int, top: int, height: int) -> Box:
    return Box(hud.width - 5 - WIDTH if seat else 5, top, WIDTH, height)


class SeatPanel:
    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        self.covered = Box(0, 0, 0, 0)
        """By its frame, when that was last drawn."""
        self.stage, self.seat = stage, seat
        self.hud, self.game = stage.app.hud, stage.game
        self.show = show
        self._opened_at = stage.seconds

    @property
    def device(self) -> Device:
        return self.stage.devices[self.seat]

    @property
    def age(self) -> float:
        return self.stage.seconds - self._opened_at

    @property
    def focus(self) -> Sequence[Point]:
        """Places that the camera must keep in view."""
        return ()

    def on_press(self, press: Press) -> None:
        if press.nav == "back":
            self.close()

    def update(self, seconds: float) -> None: ...

    def draw(self) -> None: ...

    def go_back(self) -> None:
        self.close()

    def close(self) -> None:
        self.stage.app.audio.play("menu_back")
        self.show(None)

    def draw_frame(self, height: int) -> Box:
        slide = round(30 * max(0, 1 - self.age / 0.12) ** 2)
        box = side_box(self.hud, self.seat, TOP, height)
        self.covered = box
        box = box._replace(x=box.x + (slide if self.seat else -slide))
        self.hud.hotspot(box)
        widgets.panel(self.hud, box, self.stage.colour(self.seat))
        return box

    def draw_row(self, box: Box, chosen: bool, enabled: bool = True) -> None:
        if chosen:
            widgets.rounded(self.hud, box, colours.INDIGO)
            widgets.border(self.hud, box, colours.GOLD if enabled else colours.DUSK)

    def draw_rule(self, box: Box, y: float) -> None:
        self.hud.rect(box.x + 5, y, INNER, 1, colours.TWILIGHT)

    def draw_footer(self, box: Box, confirm: str, leave: str = "") -> None:
        hud, y = self.hud, box.bottom - 15
        if confirm:
            widgets.hint(hud, (self.device.prompt("use"), confirm), box.x + 5, y)
        way_out = self.device.prompt("menu"), leave or tr("Close")
        width = widgets.hint_width(hud, way_out)
        spot = Box(box.right - 5 - width, y, width, widgets.PROMPT_HEIGHT)
        lit = hud.hotspot(spot, self.go_back)
        widgets.hint(hud, way_out, spot.x, y, colours.CREAM if lit else colours.MIST)

    def draw_price(self, coins: int, snow: int, right: float, y: float) -> int:
        """Right-aligned, in red where it cannot be paid. Returns its width."""
        state, x = self.game.state, right
        at_hand = state.snow + self.game.hero(self.seat).snow
        parts: Sequence[tuple[int, int, str]] = (
            (snow, at_hand, "ui/snow"),
            (coins, state.coins, "ui/coin"),
        )
        for amount, owned, icon in parts:
            if amount:
                words = f"+{-amount}" if amount < 0 else str(amount)
                ink = colours.LIME if amount < 0 else REFUSED if amount > owned else colours.SNOW
                self.hud.centred(icon, x - 4, y + 2)
                self.hud.text(words, x - 10, y, ink, align="right")
                x -= text_width(words) + 13
        return round(right - x)
