"""The upgrade shop. Between waves it leads on to the next; opened by its button, play goes on."""

from functools import partial
from typing import TYPE_CHECKING

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages
from snowcastle.system.input import Press
from snowcastle.ui.defender import style, upgrade_row
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play import controls
from snowcastle.ui.defender.play.hud import readouts
from snowcastle.ui.defender.refusals import why_not

if TYPE_CHECKING:
    from snowcastle.ui.defender.play.screen import PlayScreen

_WIDTH, _ROW = 310, upgrade_row.HEIGHT + 3


class Shop(Overlay):
    pauses = False
    """Between waves the rules stop the clock themselves."""

    def __init__(self, screen: "PlayScreen") -> None:
        super().__init__(screen.app)
        self._screen, self._game = screen, screen.game
        self.between_waves = self._game.state.phase == "shop"
        self._chooser = Chooser(self.app, self._options)
        if self.between_waves:
            self._chooser.index = len(self._game.content.shop)

    @property
    def covered_width(self) -> int:
        """How much of the board it hides on the right, while there is a battle to watch."""
        return 0 if self.between_waves else _WIDTH

    def update(self, seconds: float) -> None:
        if self.between_waves != (self._game.state.phase == "shop") or self._game.outcome:
            self.close()

    def on_press(self, press: Press) -> None:
        if self._chooser.handle(press):
            return
        if self.between_waves:
            if press.action == "pause":
                self._screen.pause()
        elif controls.intent_of(self.app.inputs, press) == "shop":
            self._leave()
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, inputs, world, box = self.app.hud, self.app.inputs, self._game.world, self._box
        widgets.dim(hud, 0.7 if self.between_waves else 0.35)
        readouts.draw_lives_and_gold(hud, world, self.age)
        readouts.draw_ore(hud, world, self._screen.bank)
        middle = box.centre[0]
        style.plaque(hud, box)
        title, line, colour = self._headline()
        style.heading(hud, title, middle, box.y + 9, colour)
        hud.text(line, middle, box.y + 29, colours.FROST, "body", "centre")
        self._chooser.draw_options()
        self._chooser.draw_note(middle, box.bottom - 17, _WIDTH - 12)
        hints = [(inputs.nav_prompt("confirm"), "Choose"), (inputs.nav_prompt("back"), "Close")]
        draw_hints(hud, hints[: 2 - self.between_waves], box)
        self._screen.notices.draw_toasts(hud.height - 3)

    def _headline(self) -> tuple[str, str, Colour]:
        world = self._game.world
        if not self.between_waves:
            fighting = world.state.phase == "fight"
            line = "Paid with this run's ore." + " The battle goes on!" * fighting
            return "Upgrades", line, style.ORCHID
        if world.wave == world.rules.battlefield.victory_wave:
            return "Victory!", "Exit as the winner and bank your ore, or fight on.", colours.GOLD
        advice = "These cost ore from this run: build a mine."
        if any(world.state.ore.values()) or any(tile.has_mine for tile in world.state.tiles):
            advice = "Spend this run's ore, or keep it for the Lab."
        return "Upgrades", f"Wave {world.wave} cleared. {advice}", style.ORCHID

    @property
    def _box(self) -> Box:
        hud = self.app.hud
        box = hud.middle(_WIDTH, 90 + len(self._game.content.shop) * _ROW)
        # While the battle goes on, it keeps to one side and leaves the other to be watched.
        x = box.x if self.between_waves else hud.width - _WIDTH - 3
        y = max(box.y, readouts.ORE_HEIGHT + 12)
        return box._replace(x=x, y=y + round(10 * max(0, 1 - self.age / 0.15) ** 2))

    def _options(self) -> list[Option]:
        game, order, box, options = self._game, self._screen.order, self._box, []
        y = box.y + 42
        for name, upgrade in game.content.shop.items():
            buy, level = messages.BuyUpgrade(name), game.state.upgrades.get(name, 0)
            refusal = why_not(game, buy)
            paint = partial(upgrade_row.draw, self.app.hud, name, upgrade, level, not refusal)
            row = Box(box.x + 7, y, _WIDTH - 14, upgrade_row.HEIGHT)
            options.append(Option(row, name, partial(order, buy), refusal=refusal, paint=paint))
            y += _ROW
        button = Box(box.centre[0] - 50, y + 3, 100, 21)
        if not self.between_waves:
            return [*options, Option(button, "Close", self._leave)]
        onward = partial(order, messages.CloseShop())
        left, right = (button._replace(x=button.x + shift) for shift in (-53, 53))
        return [
            *options,
            Option(left, "Next Wave", onward, note="A build phase comes first.", ramp=style.BRASS),
            Option(
                right, "Exit Run", self._screen.ask_to_leave, note="End the run and bank its ore."
            ),
        ]

    def _leave(self) -> None:
        self.app.audio.play("menu_back")
        self.close()
