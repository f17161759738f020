"""What floats over a hero: their name, what a button would do, and why something was refused."""

import math
from collections.abc import Iterable, Mapping

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes import market, warm_up
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Player
from snowcastle.system.input import Action, Device, Prompt
from snowcastle.ui.arena import marks
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES, Roster

_ABOVE_POINTER = 46
_HEIGHT = 13
_NOTE_SECONDS = 2
_CROWD = 20
_PASTIMES: dict[Action, str] = {"throw": "Lob", "heart": "Cheer"}
_BETWEEN_TRAYS = 47
"""Half the gap that two team-mates' gear leaves in front of the stalls."""


class Tags:
    """Bots get none, so that people find themselves at a glance."""

    def __init__(self, hud: Hud, game: LanesGame, stage: MatchLayout, roster: Roster) -> None:
        self._hud, self._game, self._stage, self._roster = hud, game, stage, roster
        self._notes: dict[int, tuple[str, float]] = {}
        self._taken: list[Box] = []
        self._at_stalls: dict[int, list[tuple[float, Prompt]]] = {}
        self._onlookers: dict[int, list[tuple[Point, Device]]] = {}

    def note(self, seat: int, words: str) -> None:
        """Not for someone who is down: they would first see it when it was no longer true."""
        if self._game.state.players[seat].respawn_at is None:
            self._notes[seat] = words, self._game.state.now + _NOTE_SECONDS

    def draw(self, devices: Mapping[int, Device], panels: Iterable[Box], lag: float) -> None:
        self._taken = list(panels)
        self._at_stalls.clear()
        self._onlookers.clear()
        for seat, device in devices.items():
            self._draw_tag(self._game.state.players[seat], device, lag)
        # One for each team, since a pile of them would hide the heroes.
        for onlookers in self._onlookers.values():
            over_head, _ = onlookers[0]
            for action, words in _PASTIMES.items():
                buttons = dict.fromkeys(device.prompt(action) for _, device in onlookers)
                self._hint((list(buttons), words), over_head)
        for team, customers in self._at_stalls.items():
            strip, (xs, prompts) = self._game.content.strip, zip(*customers, strict=True)
            x, y = strip.stalls[strip.stall_near(sum(xs) / len(xs))]
            hint = list(dict.fromkeys(prompts)), "Shop"
            if self._stage.is_duel and self._game.state.team_size > 1:
                aside = _BETWEEN_TRAYS - widgets.hint_width(self._hud, hint) / 2
                x = max(-aside, min(x, aside))
            self._hint(hint, self._stage.to_hud(team, x, y - 5))

    def _draw_tag(self, player: Player, device: Device, lag: float) -> None:
        state, strip = self._game.state, self._game.content.strip
        hero, name = state.hero(player), self._roster.name(player.seat)
        x, y = marks.place(hero, lag)
        over_head = self._stage.to_hud(player.team, x, y - _ABOVE_POINTER)
        words, until = self._notes.get(player.seat, ("", 0))
        if player.respawn_at is not None:
            words = f"{name} is back in {math.ceil(player.respawn_at - state.now)}"
            # In the yard it would hide a team-mate, and nobody lingers behind the sentries.
            spot = strip.respawn if state.team_size == 1 else (0, strip.sentry_line)
            self._say(words, self._stage.to_hud(player.team, *spot), colours.ICE)
        elif player.zap_at is not None:
            x, y = self._stage.to_hud(player.team, x, y)
            self._say("Step back!", (x, y + 20), colours.CORAL)
        elif state.now < until:
            self._say(words, over_head, colours.CREAM)
        elif not state.teams[player.team].alive:
            self._onlookers.setdefault(player.team, []).append((over_head, device))
        elif market.in_market(self._game, player.seat):
            self._at_stalls.setdefault(player.team, []).append((x, device.prompt("use")))
        elif state.warming_up and (team := warm_up.mat_under(self._game, player)) is not None:
            self._say(self._mat_words(player, team), over_head, LIVERIES[team].light)
        elif self._is_hard_to_spot(player):
            width = text_width(name) + 6
            plate = Box(over_head[0] - width // 2, over_head[1] - 9, width, 9)
            self._hud.rect(*plate.inset(-1), colours.INK)
            self._hud.rect(*plate, LIVERIES[player.team].light)
            self._hud.text(name, plate.x + 3, plate.y + 2, colours.INK)

    def _is_hard_to_spot(self, player: Player) -> bool:
        state = self._game.state
        crowded = len(state.teams[player.team].arena.enemies) >= _CROWD
        return crowded or state.team_size > 1 or not self._stage.is_duel

    def _mat_words(self, player: Player, team: int) -> str:
        name = self._game.name_of(team)
        if team == player.team:
            return f"You are on {name}"
        return warm_up.pick_fault(self._game, player, team) or f"Stay to join {name}"

    def _say(self, words: str, at: Point, ink: Colour) -> None:
        box = self._bubble(at, text_width(words) + 8)
        self._hud.text(words, box.x + 4, box.y + 4, ink)

    def _hint(self, hint: widgets.Hint, at: Point) -> None:
        box = self._bubble(at, widgets.hint_width(self._hud, hint) + 5)
        widgets.hint(self._hud, hint, box.x + 1, box.y + 1, colours.CREAM)

    def _bubble(self, at: Point, width: int) -> Box:
        """It stays in the window, and climbs over any tag or panel that is in its way."""
        left = max(1, min(at[0] - width // 2, self._hud.width - width - 1))
        box = Box(left, at[1] - _HEIGHT, width, _HEIGHT)
        for other in sorted(self._taken, key=lambda other: -other.y):
            if box.overlaps(other):
                box = box._replace(y=other.y - _HEIGHT - 1)
        self._taken.append(box)
        widgets.rounded(self._hud, box, colours.NIGHT, 0.9)
        return box
