"""What floats over a hero: their name, what a button would do, and why something was refused."""

import math

from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Player
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.font import text_width
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.kit.input import Device
from snowcastle.ui.lanes.roster import LIVERIES, Roster
from snowcastle.ui.lanes.stage import Stage

_ABOVE_POINTER = 46
_NOTE_SECONDS = 2


class Tags:
    """Bots get none, so that people find themselves at a glance."""

    def __init__(self, hud: Hud, game: LanesGame, stage: Stage, roster: Roster) -> None:
        self._hud, self._game, self._stage, self._roster = hud, game, stage, roster
        self._notes: dict[int, tuple[str, float]] = {}

    def note(self, seat: int, words: str) -> None:
        self._notes[seat] = words, self._game.state.now + _NOTE_SECONDS

    def draw(self, player: Player, device: Device, lag: float) -> None:
        hud, state, hero = self._hud, self._game.state, self._game.state.hero(player)
        if player.respawn_at is not None:
            x, y = self._stage.to_hud(player.team, *self._game.content.strip.respawn)
            wait = math.ceil(player.respawn_at - state.now)
            self._bubble(f"{self._roster.name(player.seat)} is back in {wait}", x, y, colours.ICE)
            return
        spot = hero.x - hero.vx * lag, hero.y - hero.vy * lag - _ABOVE_POINTER
        x, y = self._stage.to_hud(player.team, *spot)
        words, until = self._notes.get(player.seat, ("", 0))
        if player.zap_at is not None:
            self._bubble(
                "Step back!", x, self._stage.to_hud(player.team, 0, hero.y)[1] + 20, colours.RED
            )
        elif state.now < until:
            self._bubble(words, x, y, colours.CREAM)
        elif not state.teams[player.team].alive:
            hints = [(device.prompt("throw"), "Lob"), (device.prompt("heart"), "Cheer")]
            widgets.hint_row(hud, hints, x, y - 12, gap=5)
        elif market.in_market(self._game, player.seat):
            stall = self._game.content.strip.stall_near(hero.x)
            hint = device.prompt("use"), f"Buy {stall}"
            width = widgets.hint_width(hud, hint)
            widgets.rounded(hud, Box(x - width // 2 - 1, y - 13, width + 5, 13), colours.NIGHT, 0.9)
            widgets.hint(hud, hint, x - width // 2, y - 12, colours.CREAM)
        elif state.team_size > 1 or not self._stage.is_duel:
            name, ink = self._roster.name(player.seat), LIVERIES[player.team].light
            hud.text(name, x, y - 7, ink, align="centre", outline=colours.INK)

    def _bubble(self, words: str, x: float, y: float, ink: colours.Colour) -> None:
        width = text_width(words) + 8
        box = Box(max(1, min(x - width // 2, self._hud.width - width - 1)), y - 12, width, 11)
        widgets.rounded(self._hud, box, colours.NIGHT, 0.9)
        self._hud.text(words, box.x + 4, box.y + 3, ink)
