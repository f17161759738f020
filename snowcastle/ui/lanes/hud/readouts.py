"""Puts the HUD together, and answers the events that only it speaks of."""

import itertools
import math
from collections.abc import Collection, Mapping

from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Device
from snowcastle.ui.kit.sprites import Frame
from snowcastle.ui.lanes.controls import Controls
from snowcastle.ui.lanes.hud import cards, clock, teams
from snowcastle.ui.lanes.hud.forecast import Forecast, forecast_for
from snowcastle.ui.lanes.hud.news import News
from snowcastle.ui.lanes.hud.signs import draw_signs
from snowcastle.ui.lanes.hud.tags import Tags
from snowcastle.ui.lanes.hud.warm_up import draw_warm_up
from snowcastle.ui.lanes.market.docks import Docks
from snowcastle.ui.lanes.market.layout import FACE_HEIGHT, TAG_HEIGHT, cover_above
from snowcastle.ui.lanes.market.panel import Panel
from snowcastle.ui.lanes.roster import Roster
from snowcastle.ui.lanes.stage import GEAR_HEIGHT, Stage

_ALARM_REST_SECONDS = 4
_EYE_HEIGHT = 18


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
        if besieged and self._alarm_rest <= 0:
            self._alarm_rest = _ALARM_REST_SECONDS
            self._app.audio.play("hearth_hit")

    def draw(self, devices: Mapping[int, Device], lag: float) -> None:
        hud, game, stage, state = self._hud, self._game, self._stage, self._game.state
        shopping, spare = self._controls.shopping, self._controls.spare_devices()
        docked = self._docks.place(shopping)
        panels = {seat: docked.pop(seat) for seat in shopping}
        clock.draw_clock(hud, game, stage.clock())
        faces = {seat: self._hidden_face(seat, panels) for seat in panels}
        covered = [_with_tags(box, faces[seat]) for seat, box in panels.items()]
        self._draw_teams(covered)
        self._draw_cards(devices, spare, covered, docked)
        if state.winner is None:
            walkers = {seat: devices[seat] for seat in devices if seat not in shopping}
            self._tags.draw(walkers, covered, lag)
        if state.warming_up and devices:
            top, toggle = stage.notice_top(), self._controls.toggle_ready
            draw_warm_up(hud, state, self._roster, devices, spare, top, toggle)
        self._news.draw(hud, stage)
        for seat, box in panels.items():
            forecast = None if stage.is_duel else self._forecast(state.players[seat].team)
            panel = Panel(hud, game, shopping[seat], devices[seat])
            panel.draw(box, self._roster.name(seat), forecast, faces[seat])

    def _hidden_face(self, seat: int, panels: Mapping[int, Box]) -> Frame | None:
        """The shopper's portrait, if a panel or its tags hide their hero's eyes."""
        state = self._game.state
        player = state.players[seat]
        hero = state.hero(player)
        x, y = self._stage.to_hud(player.team, hero.x, hero.y - _EYE_HEIGHT)
        hidden = any(
            box.holds(x, y) or box.holds(x, y + cover_above(box)) for box in panels.values()
        )
        return cards.face_of(self._hud, state, self._roster, player) if hidden else None

    def _forecast(self, team: int) -> Forecast | None:
        """Only while a wave is on its way to the team."""
        state = self._game.state
        coming = state.teams[team].alive and not state.warming_up and state.winner is None
        return self._forecasts[team] if coming else None

    def _draw_teams(self, covered: Collection[Box]) -> None:
        hud, game, stage = self._hud, self._game, self._stage
        for team, standing in zip(game.state.teams, queries.standings(game), strict=True):
            teams.draw_plate(hud, game, standing, stage.plate(team.number))
            draw_signs(hud, stage, game.content.strip, team.number, self._controls.browse, covered)
            forecast = self._forecast(team.number)
            if forecast and stage.is_duel:
                teams.draw_forecast(hud, forecast, stage.forecast(team.number))
            elif forecast and not any(map((ledger := stage.ledger(team.number)).overlaps, covered)):
                teams.draw_ledger(hud, game, team, forecast, ledger)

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
            cards.draw_card(hud, game, self._roster, player, box, device, with_gear=packed)
            hidden = covered and any(map(box._replace(y=box.y - GEAR_HEIGHT).overlaps, covered))
            if player.seat in on_offer:
                cards.draw_seat_offer(hud, box, spare)
            elif state.teams[player.team].alive and not (packed or hidden):
                from_right = stage.is_duel and box.x > stage.plate(player.team).centre[0]
                cards.draw_kit(hud, game, player, box, device, from_right)


def _with_tags(panel: Box, face: Frame | None) -> Box:
    above = FACE_HEIGHT if face else TAG_HEIGHT
    return panel._replace(y=panel.y - above, height=panel.height + above)
