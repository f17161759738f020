"""Puts the HUD together, and answers the events that only it speaks of."""

import itertools
import math
from collections.abc import Collection, Mapping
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
from snowcastle.ui.lanes.hud.news import News
from snowcastle.ui.lanes.hud.tags import Tags
from snowcastle.ui.lanes.hud.warm_up import draw_warm_up
from snowcastle.ui.lanes.market.docks import Docks
from snowcastle.ui.lanes.market.panel import TAB_HEIGHT, Panel
from snowcastle.ui.lanes.roster import Roster
from snowcastle.ui.lanes.stage import Stage

_ALARM_REST_SECONDS = 4
_SIGN_SPACING = 32
_STALL_WIDTH, _STALL_HEIGHT = 40, 32


class Readouts:
    def __init__(
        self, app: App, game: LanesGame, stage: Stage, roster: Roster, controls: Controls
    ) -> None:
        self._app, self._hud, self._game = app, app.hud, game
        self._stage, self._roster, self._controls = stage, roster, controls
        self._news = News(game)
        self._docks = Docks(app.hud, stage, game.state)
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
                audio.play("go")
            case said.CreepsOnSale():
                audio.play("toast")
        self._news.on_event(event)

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
        shopping, spare = self._controls.shopping, self._controls.spare_devices()
        panels = self._docks.place(shopping)
        clock.draw_clock(hud, game, stage.clock())
        self._draw_teams()
        self._draw_cards(devices, shopping)
        if state.winner is None:
            walkers = {seat: devices[seat] for seat in devices if seat not in shopping}
            taken = [box._replace(y=box.y - TAB_HEIGHT) for box in panels.values()]
            self._tags.draw(walkers, taken, lag)
            if spare and self._controls.vacated:
                card = cards.card_box(stage, state, self._controls.vacated[0])
                self._tags.offer_seat(card, spare)
        if state.warming_up and devices:
            top, toggle = stage.notice_top(), self._controls.toggle_ready
            draw_warm_up(hud, state, self._roster, devices, spare, top, toggle)
        self._news.draw(hud, stage)
        for seat, box in panels.items():
            Panel(hud, game, shopping[seat], devices[seat]).draw(box, self._roster.name(seat))

    def _draw_teams(self) -> None:
        hud, game, stage = self._hud, self._game, self._stage
        for team, standing in zip(game.state.teams, queries.standings(game), strict=True):
            teams.draw_plate(hud, game, standing, stage.plate(team.number))
            self._draw_stall_signs(team)
            if team.alive and not game.state.warming_up:
                forecast = self._forecasts[team.number]
                if stage.is_duel:
                    teams.draw_forecast(hud, forecast, stage.forecast(team.number))
                else:
                    teams.draw_ledger(hud, game, team, forecast, stage.ledger(team.number))

    def _draw_cards(self, devices: Mapping[int, Device], shopping: Collection[int]) -> None:
        hud, game, stage, state = self._hud, self._game, self._stage, self._game.state
        for player in state.players:
            box = cards.card_box(stage, state, player.seat)
            cards.draw_card(hud, game, self._roster, player, box)
            hides_stalls = stage.is_duel and state.team_size > 2 and not player.person
            if state.teams[player.team].alive and not (hides_stalls or player.seat in shopping):
                from_right = stage.is_duel and box.x > stage.plate(player.team).centre[0]
                cards.draw_kit(hud, game, player, box, devices.get(player.seat), from_right)

    def _draw_stall_signs(self, team: Team) -> None:
        """On a small strip the signs fan out below the stalls, so as not to run together."""
        zoom, stalls = self._stage.zoom, self._game.content.strip.stalls
        middle, _ = self._stage.to_hud(team.number, 0, 0)
        for place, (stall, foot) in enumerate(stalls.items(), start=-(len(stalls) // 2)):
            x, y = self._stage.to_hud(team.number, *foot)
            width, height = _STALL_WIDTH * zoom, _STALL_HEIGHT * zoom
            box = Box(x - width / 2, y - height, width, height)
            self._hud.hotspot(box, partial(self._controls.browse, team.number, stall))
            x = max(x, middle + place * _SIGN_SPACING, key=lambda each: abs(each - middle))
            y += 1 if zoom < 1 else -2
            self._hud.text(stall, x, y, colours.CREAM, align="centre", outline=colours.INK)
