"""What every part of the play screen works with: the run, the couple and their devices."""

from snowcastle.gui.app import App
from snowcastle.render.colours import Colour
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import Build
from snowcastle.runs.run import Run
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.couple import load_couple
from snowcastle.storage.levels import CAMPAIGN, enemies_in, new_in
from snowcastle.system.input import Action, Device, Prompt
from snowcastle.ui.arena.hero_sprites import colour_of
from snowcastle.ui.arena.sprite_mapping import SpriteMapping
from snowcastle.ui.arena.view import ArenaView


class PlayContext:
    def __init__(self, app: App, run: Run[CoopGame], devices: dict[int, Device]) -> None:
        self.app, self.run, self.game = app, run, run.game
        self.devices = devices
        """By seat. A seat without one is a bot's."""
        self.couple = load_couple()
        self.arena_view = ArenaView(
            app, run.game.content.arena, self.couple.looks, SpriteMapping(pointers=False)
        )
        self.known_enemies = set(enemies_in(load_campaign().won_levels))
        """They need no introduction."""
        level = run.game.state.level_id
        self.new_offers = new_in(level)[1] if level in CAMPAIGN else []
        """What no earlier level of the campaign offers."""
        self.drafts: dict[int, Build] = {}
        """By seat: a rectangle that was put aside for want of snow."""
        self.boss_helper: int | None = None
        """The seat that was last shown the helper's task against a boss."""
        self.seconds = 0.0
        """Stands still in a pause, but unlike the game's clock goes on after the end."""

    def name(self, seat: int) -> str:
        return self.couple.players[seat].name

    def colour(self, seat: int) -> Colour:
        return colour_of(self.couple.players[seat].look)

    def pookie(self, pose: str) -> str:
        return f"friends/pookie.{self.couple.pookie_colour}.{pose}"

    def seat_of(self, device: Device | None) -> int | None:
        return next((seat for seat, each in self.devices.items() if each is device), None)

    def prompts(self, action: Action) -> list[Prompt]:
        """Each person's control for it."""
        return [self.devices[seat].prompt(action) for seat in sorted(self.devices)]

    def on_hud(self, x: float, y: float) -> Point:
        across, down = self.app.world.to_hud(x, y)
        return round(across), round(down)

    def sound(self, name: str, x: float) -> None:
        self.app.audio.play(name, self.app.world.pan_of(x))

    def rumble(self, strength: float, seconds: float, seat: int | None = None) -> None:
        """For both, unless a seat is given."""
        for each, device in self.devices.items():
            if seat in (None, each):
                device.rumble(strength, seconds)
