"""Puts the HUD together, and answers the events that only it speaks of."""

import itertools
import math
from collections.abc import Mapping
from functools import partial

from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team
from snowcastle.ui.kit import colours
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Device
from snowcastle.ui.lanes.controls import Controls
from snowcastle.ui.lanes.hud import cards, clock, teams
from snowcastle.ui.lanes.hud.forecast import forecast_for
from snowcastle.ui.lanes.hud.tags import Tags
from snowcastle.ui.lanes.hud.warm_up import draw_warm_up
from snowcastle.ui.lanes.market.panel import Panel, dock
from snowcastle.ui.lanes.roster import LIVERIES, Roster
from snowcastle.ui.lanes.stage import Stage

_ALARM_REST_SECONDS = 4
_SIGN_WIDTH = 26
_STALL_WIDTH, _STALL_HEIGHT = 40, 32


class Readouts:
    def __init__(
        self, app: App, game: LanesGame, stage: Stage, roster: Roster, controls: Controls
    ) -> None:
        self._app, self._hud, self._game = app, app.hud, game
        self._stage, self._roster, self._controls = stage, roster, controls
        self._news = clock.News()
        self._tags = Tags(app.hud, game, stage, roster)
        self._counted = self._alarm_rest = 0.0
        self._forecasts = [forecast_for(game, team) for team in game.state.teams]
        self._turns = itertools.cycle(game.state.teams)

    def on_event(self, event: object) -> None:
        game, audio = self._game, self._app.audio
        match event:
            case said.Refused(seat, reason) if game.state.players[seat].person:
                self._tags.note(seat, reason)
                audio.play("menu_refuse")
            case said.Joined():
                audio.play("join")
            case said.ReadyChanged(_, ready):
                audio.play("ready" if ready else "menu_back")
            case said.MatchStarted():
                self._news.tell(
                    "Guard your hearth!", "Buy creeps: they attack and pay you, every wave."
                )
                audio.play("go")
            case said.CreepsOnSale(enemies):
                titles = " and ".join(game.content.creeps[enemy].title for enemy in enemies)
                self._news.tell("New at the creep stall", titles)
                waves = game.content.rules.waves
                if round(game.state.match_seconds) == waves.free_growth_from:
                    detail = (
                        f"Each wave's free creeps are now {waves.free_growth - 1:.0%} stronger."
                    )
                    self._news.tell("The night grows colder", detail, colours.ICE)
                audio.play("toast")
            case said.TeamKnockedOut(team) if game.state.winner is None:
                detail = "Their hearth has gone cold, and their army has gone home."
                self._news.tell(f"{game.name_of(team)} is out!", detail, LIVERIES[team].light)
            case said.MatchWon(team):
                self._news = clock.News()
                detail = "Theirs is the last hearth burning."
                self._news.tell(f"{game.name_of(team)} wins!", detail, LIVERIES[team].light)

    def update(self, seconds: float) -> None:
        game, state = self._game, self._game.state
        self._news.update(seconds)
        team = next(self._turns)  # one a frame is often enough, and much cheaper
        self._forecasts[team.number] = forecast_for(game, team)
        left = math.ceil(clock.seconds_left(game))
        if left != self._counted and 0 < left <= clock.URGENT_SECONDS:
            self._app.audio.play("countdown", volume=1 if state.warming_up else 0.4)
        self._counted = left
        self._alarm_rest -= seconds
        homes = (state.teams[player.team] for player in state.players if player.person)
        besieged = any(teams.under_attack(game, home) for home in homes)
        if besieged and self._alarm_rest <= 0 and state.winner is None:
            self._alarm_rest = _ALARM_REST_SECONDS
            self._app.audio.play("hearth_hit")

    def draw(self, devices: Mapping[int, Device], lag: float) -> None:
        hud, game, stage, state = self._hud, self._game, self._stage, self._game.state
        shopping = self._controls.shopping
        clock.draw_clock(hud, game)
        for team, standing in zip(state.teams, queries.standings(game), strict=True):
            teams.draw_plate(hud, game, standing, stage.plate(team.number))
            self._draw_stall_signs(team)
            if team.alive and not state.warming_up:
                forecast = self._forecasts[team.number]
                if stage.is_duel:
                    teams.draw_forecast(hud, forecast, stage.forecast(team.number))
                else:
                    teams.draw_ledger(hud, game, team, forecast, stage.ledger(team.number))
        for player in state.players:
            box = cards.card_box(stage, state, player.seat)
            cards.draw_card(hud, game, self._roster, player, box)
            hides_stalls = stage.is_duel and state.team_size > 2 and not player.person
            if state.teams[player.team].alive and not (hides_stalls or player.seat in shopping):
                from_right = stage.is_duel and box.x > stage.plate(player.team).centre[0]
                cards.draw_gear(hud, game, player, box, devices.get(player.seat), from_right)
        if state.winner is None:
            self._tags.draw({seat: devices[seat] for seat in devices if seat not in shopping}, lag)
        top = stage.plate(0).bottom + 4 if stage.is_duel else stage.ledger(0).y
        if state.warming_up and devices:
            spare, toggle = self._controls.spare_devices(), self._controls.toggle_ready
            draw_warm_up(hud, state, self._roster, devices, spare, top, toggle)
        self._news.draw(hud, top if stage.is_duel else top + 6)
        for seat, box in dock(stage, state, shopping, hud.width).items():
            Panel(hud, game, shopping[seat], devices[seat]).draw(box)

    def _draw_stall_signs(self, team: Team) -> None:
        zoom = self._stage.zoom
        for stall, foot in self._game.content.strip.stalls.items():
            x, y = self._stage.to_hud(team.number, *foot)
            width, height = _STALL_WIDTH * zoom, _STALL_HEIGHT * zoom
            box = Box(x - width / 2, y - height, width, height)
            self._hud.hotspot(box, partial(self._controls.browse, team.number, stall))
            if width > _SIGN_WIDTH:
                self._hud.text(stall, x, y - 2, colours.CREAM, align="centre", outline=colours.INK)
