"""What floats over a hero: their name, what a button would do, and why something was refused."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from snowcastle.gui import widgets
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes import stalls, warm_up
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Player
from snowcastle.system.input import Action, Device, Prompt
from snowcastle.ui.arena import marks
from snowcastle.ui.lanes import refusals
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES, Roster, team_name

_ABOVE_POINTER = 46
_HEIGHT = 13
_NOTE_SECONDS = 2.5
_MOST_GOLD_REMINDERS = 3
_CROWD = 20
_PASTIMES: dict[Action, str] = {"throw": N_("Lob"), "heart": N_("Cheer")}
_BETWEEN_TRAYS = 47
"""Half the gap that two team-mates' gear leaves in front of the stalls."""


class Tags:
    """Bots get none, so that people find themselves at a glance."""

    def __init__(self, hud: Hud, game: LanesGame, stage: MatchLayout, roster: Roster) -> None:
        self._hud, self._game, self._stage, self._roster = hud, game, stage, roster
        self._notes: dict[int, tuple[str, float]] = {}
        self._gold_reminders: Counter[int] = Counter()
        self._taken: list[Box] = []
        self._at_stalls: dict[int, list[tuple[float, Prompt]]] = {}
        self._onlookers: dict[int, list[tuple[Point, Device]]] = {}

    def note(self, seat: int, words: str) -> None:
        """Not for someone who is down: they would first see it when it was no longer true."""
        if self._game.state.players[seat].respawn_at is None:
            self._notes[seat] = words, self._game.state.now + _NOTE_SECONDS

    def on_event(self, event: object) -> None:
        state = self._game.state
        match event:
            case said.BlowCharged(team):
                for player in state.members(state.teams[team]):
                    self.note(player.seat, tr("Blow ready! Fire it at the tome stall."))
            case said.GoldMelted(team):
                for player in state.members(state.teams[team]):
                    self._remind_of_gold(player)

    def _remind_of_gold(self, player: Player) -> None:
        """A few times, and only someone who has never picked any up."""
        speaking = self._game.state.now < self._notes.get(player.seat, ("", 0))[1]
        new = not player.stats.bounties and self._gold_reminders[player.seat] < _MOST_GOLD_REMINDERS
        if new and not speaking:
            self._gold_reminders[player.seat] += 1
            self.note(player.seat, tr("Gold melts! Run over it to pick it up."))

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
                self._hint((list(buttons), tr(words)), over_head)
        for team, customers in self._at_stalls.items():
            strip, (xs, prompts) = self._game.content.strip, zip(*customers, strict=True)
            x, y = strip.stalls[strip.stall_near(sum(xs) / len(xs))]
            hint = list(dict.fromkeys(prompts)), self._shop_words(team)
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
            words = tr("{name} is back in {seconds}").format(
                name=name, seconds=math.ceil(player.respawn_at - state.now)
            )
            # In the yard it would hide a team-mate, and nobody lingers behind the sentries.
            spot = strip.respawn if state.team_size == 1 else (0, strip.sentry_line)
            self._say(words, self._stage.to_hud(player.team, *spot), colours.ICE)
        elif player.zap_at is not None:
            x, y = self._stage.to_hud(player.team, x, y)
            self._say(tr("Step back!"), (x, y + 20), colours.CORAL)
        elif warning := self._warning(player):
            self._say(warning, over_head, colours.CORAL)
        elif state.now < until:
            self._say(words, over_head, colours.CREAM)
        elif not state.teams[player.team].alive:
            self._onlookers.setdefault(player.team, []).append((over_head, device))
        elif stalls.in_market(self._game, player.seat):
            if notice := self._stall_notice(player):
                self._say(notice, over_head, colours.CREAM)
            self._at_stalls.setdefault(player.team, []).append((x, device.prompt("use")))
        elif state.is_picking_teams and (team := warm_up.mat_under(self._game, player)) is not None:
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
        content = self._game.content
        if fault := warm_up.pick_fault(self._game, player, team):
            return refusals.words(content, fault)
        words = tr("You are on {team}") if team == player.team else tr("Stay to join {team}")
        return words.format(team=team_name(content, team))

    def _warning(self, player: Player) -> str | None:
        """How to dodge a blow that is announced, or a storm that the hero stands in."""
        state, content = self._game.state, self._game.content
        lane = content.strip.lane_at(state.hero(player).x)
        for hazard in state.teams[player.team].hazards:
            blow = content.blows.kinds[hazard.blow]
            if (hazard.lane == lane) if blow.effect == "storm" else state.now < hazard.starts_at:
                return tr(blow.tip)
        return None

    def _stall_notice(self, player: Player) -> str | None:
        game, hero = self._game, self._game.state.hero(player)
        if game.state.teams[player.team].stalls[game.content.strip.stall_near(hero.x)].wrapped:
            return tr("Unwrapping...")
        if hero.health < hero.max_health and stalls.is_under_attack(game, player):
            return tr("No healing under attack")
        return None

    def _shop_words(self, team: int) -> str:
        return tr("Shop, or fire") if self._game.state.teams[team].charge >= 1 else tr("Shop")

    def _say(self, words: str, at: Point, ink: Colour) -> None:
        box = self._bubble(at, text_width(words) + 8)
        self._hud.text(words, box.x + 4, box.y + 4, ink)

    def _hint(self, hint: widgets.Hint, at: Point) -> None:
        box = self._bubble(at, widgets.hint_width(self._hud, hint) + 5)
        widgets.hint(self._hud, hint, box.x + 1, box.y + 1, colours.CREAM)

    def _bubble(self, at: Point, width: int) -> Box:
        """It stays over the fields, and climbs over any tag or panel that is in its way."""
        least, most = self._stage.between_columns()
        left = max(least + 1, min(at[0] - width // 2, most - width - 1))
        box = Box(left, at[1] - _HEIGHT, width, _HEIGHT)
        for other in sorted(self._taken, key=lambda other: -other.y):
            if box.overlaps(other):
                box = box._replace(y=other.y - _HEIGHT - 1)
        self._taken.append(box)
        widgets.rounded(self._hud, box, colours.NIGHT, 0.9)
        return box
