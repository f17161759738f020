"""The upgrade shop. Between waves it leads on to the next; opened by its button, play goes on."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages
from snowcastle.system.input import Press
from snowcastle.ui.defender import icons, style, upgrade_row
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play.hud import readouts, seats
from snowcastle.ui.defender.play.pages.page import action_of
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.team import Team

_WIDTH, _ROW = 310, upgrade_row.HEIGHT + 3


class Shop(Overlay):
    pauses = False
    """Between waves the rules stop the clock themselves."""

    def __init__(self, session: Session, team: Team) -> None:
        super().__init__(session.app)
        self._session, self._team, self._game = session, team, session.game
        self._player = team.last_active.number
        """Whoever pressed or pointed last."""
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

    def on_hover(self, x: float, y: float) -> None:
        self._player = self._team.mouse.builder.number

    def on_press(self, press: Press) -> None:
        if builder := self._team.owner_of(press):
            self._player = builder.number
            if self._team.answer_proposal(builder, builder.controls.action_of(press)):
                return
        if self._chooser.handle(press):
            return
        if self.between_waves:
            if press.action == "pause":
                self._session.screen.pause()
        elif action_of(self.app, press) in ("shop", "wheel"):
            self._leave()
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, inputs, world, box = self.app.hud, self.app.inputs, self._game.world, self._box
        widgets.dim(hud, 0.7 if self.between_waves else 0.35)
        readouts.draw_lives_and_gold(hud, world, self.age)
        readouts.draw_ore(hud, world, self._session.bank)
        middle = box.centre[0]
        style.plaque(hud, box)
        title, line, colour = self._headline()
        style.heading(hud, title, middle, box.y + 9, colour)
        hud.text(line, middle, box.y + 29, colours.FROST, "body", "centre")
        self._chooser.draw_options()
        self._chooser.draw_note(middle, box.bottom - 17, _WIDTH - 12)
        hints = [
            (inputs.nav_prompt("confirm"), tr("Choose")),
            (inputs.nav_prompt("back"), tr("Close")),
        ]
        draw_hints(hud, hints[: 2 - self.between_waves], box)
        self._session.notices.draw_toasts(hud.height - 3)
        seats.draw_proposal(self._session, self._team)

    def _headline(self) -> tuple[str, str, Colour]:
        world = self._game.world
        if not self.between_waves:
            line = tr("Paid with this run's ore.")
            if world.state.phase == "fight":
                line = tr("Paid with this run's ore. The battle goes on!")
            return tr("Upgrades"), line, style.ORCHID
        if world.wave == world.rules.battlefield.victory_wave:
            line = tr("Exit as the winner and bank your ore, or fight on.")
            return tr("Victory!"), line, colours.GOLD
        line = tr("Wave {wave} cleared. These cost ore from this run: build a mine.")
        if any(world.state.ore.values()) or any(tile.has_mine for tile in world.state.tiles):
            line = tr("Wave {wave} cleared. Spend this run's ore, or keep it for the Lab.")
        return tr("Upgrades"), line.format(wave=world.wave), style.ORCHID

    @property
    def _box(self) -> Box:
        hud = self.app.hud
        box = hud.middle(_WIDTH, 90 + len(self._game.content.shop) * _ROW)
        # While the battle goes on, it keeps to one side and leaves the other to be watched.
        x = box.x if self.between_waves else hud.width - _WIDTH - 3
        y = max(box.y, readouts.ORE_HEIGHT + 12)
        return box._replace(x=x, y=y + round(10 * max(0, 1 - self.age / 0.15) ** 2))

    def _options(self) -> list[Option]:
        game, order, box, options = self._game, self._session.order, self._box, []
        y = box.y + 42
        for name, upgrade in game.content.shop.items():
            buy, level = messages.BuyUpgrade(name), game.state.upgrades.get(name, 0)
            refusal = self._session.why_not(buy)
            icon = icons.of_upgrade(game.content, name)
            paint = partial(upgrade_row.draw, self.app.hud, icon, upgrade, level, not refusal)
            row = Box(box.x + 7, y, _WIDTH - 14, upgrade_row.HEIGHT)
            options.append(Option(row, name, partial(order, buy), refusal=refusal, paint=paint))
            y += _ROW
        button = Box(box.centre[0] - 50, y + 3, 100, 21)
        if not self.between_waves:
            return [*options, Option(button, tr("Close"), self._leave)]
        onward = partial(order, messages.CloseShop())
        leave = partial(self._session.perform, "leave", self._player)
        left, right = (button._replace(x=button.x + shift) for shift in (-53, 53))
        return [
            *options,
            Option(
                left,
                tr("Next Wave"),
                onward,
                note=tr("A build phase comes first."),
                ramp=style.BRASS,
            ),
            Option(right, tr("Exit Run"), leave, note=tr("End the run and bank its ore.")),
        ]

    def _leave(self) -> None:
        self.app.audio.play("menu_back")
        self.close()
