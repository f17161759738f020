"""Sets the seed of the next run: typed, or dialled digit by digit."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.routes import SEED_DIGITS


class SeedDial(Overlay):
    typing = True

    def __init__(self, app: App, seed: int | None, done: Callable[[int | None], object]) -> None:
        super().__init__(app)
        self._seed, self._done = seed or 0, done
        self._column = SEED_DIGITS - 1

    def on_typed(self, text: str) -> None:
        if text.isdecimal():
            self.app.audio.play("type")
            self._seed = (self._seed * 10 + int(text)) % 10**SEED_DIGITS

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if across:
            self.app.audio.play("menu_move")
            self._column = (self._column + across) % SEED_DIGITS
        elif down:
            self._turn(self._column, -down)
        elif press.key == "backspace":
            self.app.audio.play("erase")
            self._seed //= 10
        elif press.nav == "confirm":
            self._finish(self._seed)
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, box = self.app.hud, self.app.hud.middle(220, 140)
        style.SKIN.draw_frame(hud, box, tr("Seed"))
        middle = box.centre[0]
        for column, digit in enumerate(f"{self._seed:0{SEED_DIGITS}}"):
            wheel = Box(middle - SEED_DIGITS * 13 + column * 26 + 1, box.y + 47, 24, 26)
            chosen = column == self._column
            style.raised(hud, wheel, style.PAPER if chosen else style.STONE)
            hud.text(digit, wheel.centre[0], wheel.y + 5, style.BARK, "big", "centre", scale=2)
            for way, arrow, top in ((1, "↑", wheel.y - 13), (-1, "↓", wheel.bottom)):
                hud.hotspot(Box(wheel.x, top, 24, 13), partial(self._turn, column, way))
                ink = colours.GOLD if chosen else colours.DUSK
                hud.text(arrow, wheel.centre[0], top + 3, ink, "body", "centre")
        hud.text(
            tr("Type it, or turn the wheels. 0 is random."),
            middle,
            box.y + 92,
            colours.MIST,
            "body",
            "centre",
        )
        button, confirm = (
            Box(box.x + 14, box.bottom - 31, 92, 20),
            self.app.inputs.nav_prompt("confirm"),
        )
        style.button(
            hud, button, tr("Use it"), partial(self._finish, self._seed), style.MOSS, key=confirm
        )
        style.button(hud, button._replace(x=middle + 4), tr("Random"), partial(self._finish, 0))

    def _turn(self, column: int, way: int) -> None:
        self.app.audio.play("menu_move")
        self._column, worth = column, 10 ** (SEED_DIGITS - 1 - column)
        digit = self._seed // worth % 10
        self._seed += ((digit + way) % 10 - digit) * worth

    def _finish(self, seed: int) -> None:
        self.app.audio.play("menu_confirm")
        self._done(seed or None)
        self.close()
