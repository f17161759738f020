"""Puts the HUD together, and plays its sounds."""

import itertools
import math
from collections.abc import Collection, Mapping

from snowcastle.gui.app import App
from snowcastle.render.hud import Box
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Player
from snowcastle.system.input import Device
from snowcastle.ui.lanes import refusals
from snowcastle.ui.lanes.controls import Controls
from snowcastle.ui.lanes.hud import cards, clock, teams, tray
from snowcastle.ui.lanes.hud.forecast import ForecastLabel, forecast_for
from snowcastle.ui.lanes.hud.news import News
from snowcastle.ui.lanes.hud.sightings import draw_sightings
from snowcastle.ui.lanes.hud.signs import draw_signs
from snowcastle.ui.lanes.hud.tags import Tags
from snowcastle.ui.lanes.hud.warm_up import draw_warm_up
from snowcastle.ui.lanes.market import labels
from snowcastle.ui.lanes.market.docks import Docks
from snowcastle.ui.lanes.market.layout import FACE_HEIGHT, TAG_HEIGHT, hides, risen
from snowcastle.ui.lanes.market.panel import Panel
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import Roster

_ALARM_REST_SECONDS = 4
_CHIN_HEIGHT = 14


class Readouts:
    def __init__(
        self, app: App, game: LanesGame, stage: MatchLayout, roster: Roster, controls: Controls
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
                self._tags.note(seat, refusals.words(game.content, reason))
                audio.play("menu_refuse")
            case said.Joined():
                audio.play("join")
            case said.ReadyChanged(_, ready):
                audio.play("ready" if ready else "menu_back")
            case said.MatchStarted():
                audio.play("go")
            case said.CreepsOnSale():
                audio.play("toast")
            case said.WaveSighted():
                audio.play("wave_sighted")
        self._tags.on_event(event)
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
        if besieged and self._alarm_rest <= 0:
            self._alarm_rest = _ALARM_REST_SECONDS
            self._app.audio.play("hearth_hit")

    def draw(self, devices: Mapping[int, Device], lag: float) -> None:
        hud, game, stage, state = self._hud, self._game, self._stage, self._game.state
        shopping, invited = self._controls.shopping, self._app.inputs.invited(devices.values())
        spare = [each for each in self._controls.spare_devices() if each in invited]
        docked = self._docks.place(shopping)
        panels = {seat: docked.pop(seat) for seat in shopping}
        clock.draw_clock(hud, game, stage.clock())
        hidden = self.behind_panels()
        covered = [_with_tags(box, seat in hidden) for seat, box in panels.items()]
        self._draw_plates(covered)
        unseen = self._draw_forecasts(covered)
        self._draw_cards(devices, spare, covered, docked)
        if state.winner is None:
            walkers = {seat: devices[seat] for seat in devices if seat not in shopping}
            self._tags.draw(walkers, covered, lag)
        if state.warming_up and devices:
            top, toggle = stage.notice_top(), self._controls.toggle_ready
            draw_warm_up(hud, state, self._roster, devices, spare, top, toggle)
        self._news.draw(hud, stage)
        for seat, box in panels.items():
            forecast = unseen.get(state.players[seat].team)
            self._draw_panel(seat, box, devices[seat], forecast, seat in hidden)

    def behind_panels(self) -> list[int]:
        """The seats of the shoppers whose heroes' faces are hidden by a panel or its tags."""
        state, shopping = self._game.state, self._controls.shopping
        panels = [box for seat, box in self._docks.place(shopping).items() if seat in shopping]

        def is_hidden(player: Player) -> bool:
            hero = state.hero(player)
            x, y = self._stage.to_hud(player.team, hero.x, hero.y - _CHIN_HEIGHT)
            return any(hides(box, x, y) for box in panels)

        return [seat for seat in shopping if is_hidden(state.players[seat])]

    def _draw_panel(
        self, seat: int, box: Box, device: Device, forecast: ForecastLabel | None, with_face: bool
    ) -> None:
        hud, game, stage = self._hud, self._game, self._stage
        player, shopper = game.state.players[seat], self._controls.shopping[seat]
        box = risen(box, game.state.now - shopper.opened_at)
        face = cards.face_of(hud, game.state, self._roster, player) if with_face else None
        right = box.right
        if box.holds(*stage.to_hud(player.team, 0, game.content.strip.hearth.bottom)):
            right = labels.draw_hearth(hud, game, game.state.teams[player.team], box)
        elif forecast:
            right = labels.draw_rating(hud, forecast, player.team, box)
        name = self._roster.name(seat)
        labels.draw_shopper(hud, game.state, player, name, face, box._replace(width=right - box.x))
        Panel(hud, game, shopper, device).draw(box)

    def _draw_plates(self, covered: Collection[Box]) -> None:
        hud, game, stage = self._hud, self._game, self._stage
        for team in game.state.teams:
            teams.draw_plate(hud, game, team, stage.plate(team.number))
            draw_signs(hud, stage, game.content.strip, team.number, self._controls.browse, covered)
            if game.state.winner is None:
                draw_sightings(hud, game, stage, team)

    def _draw_forecasts(self, covered: Collection[Box]) -> dict[int, ForecastLabel]:
        """Returns, by team, those that the panels leave no room for."""
        hud, game, stage, state = self._hud, self._game, self._stage, self._game.state
        if state.warming_up or state.winner is not None:
            return {}
        unseen = {}
        for team, forecast in zip(state.teams, self._forecasts, strict=True):
            if not team.alive:
                continue
            if stage.is_duel:
                teams.draw_forecast(hud, forecast, stage.forecast(team.number))
            elif not any(map((ledger := stage.ledger(team.number)).overlaps, covered)):
                teams.draw_ledger(hud, game, team, forecast, ledger)
            elif gap := stage.forecast_between(team.number, covered):
                teams.draw_forecast(hud, forecast, gap)
            else:
                unseen[team.number] = forecast
        return unseen

    def _draw_cards(
        self,
        devices: Mapping[int, Device],
        spare: Collection[Device],
        covered: Collection[Box],
        moved: Mapping[int, Box],
    ) -> None:
        hud, game, stage, state = self._hud, self._game, self._stage, self._game.state
        on_offer = self._controls.vacated[:1] if spare and state.winner is None else ()
        taken = [*covered, *moved.values()]
        for player in state.players:
            box = moved.get(player.seat) or cards.card_box(stage, state, player.seat)
            if taken and player.seat not in moved and any(map(box.overlaps, taken)):
                continue
            # A row of gear over every card would hide the stalls.
            packed = stage.is_duel and state.team_size > 2
            if packed and player.person:
                packed = box.x < stage.column(player.team).centre[0] < box.right
            device = devices.get(player.seat)
            fighting = state.teams[player.team].alive and state.winner is None
            if fighting and not packed and player.seat not in on_offer:
                self._draw_gear(player, box, device, covered)
            cards.draw_card(hud, game, self._roster, player, box, device, with_gear=packed)
            if player.seat in on_offer:
                cards.draw_seat_offer(hud, box, spare)

    def _draw_gear(
        self, player: Player, card: Box, device: Device | None, covered: Collection[Box]
    ) -> None:
        game, stage = self._game, self._stage
        slots = tray.stores_of(player.kit, device) + tray.outfit_of(game.content, player.kit)
        if not slots:
            return
        room, from_right = tray.room_above(card), False
        if stage.is_duel:
            column = stage.column(player.team)
            from_right = card.x > column.centre[0]
            if game.state.team_size == 1:
                room = tray.room_beside(card, column)
        if not any(map(room.overlaps, covered)):
            tray.draw_tray(self._hud, room, slots, cards.trim_of(player), from_right)


def _with_tags(panel: Box, with_face: bool) -> Box:
    above = FACE_HEIGHT if with_face else TAG_HEIGHT
    return panel._replace(y=panel.y - above, height=panel.height + above)
