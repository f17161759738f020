"""Tells the players what has happened, in toasts, banners and beacons."""

import math
from collections.abc import Callable

from snowcastle.gui.app import App
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.defender import forecast, messages, ore
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine import WaveCleared, WaveStarted
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board.projection import middle_of, pixels
from snowcastle.ui.defender.play import run_wording, wording
from snowcastle.ui.defender.play.notices import Notices
from snowcastle.ui.defender.refusals import words

_COUNTDOWN_FROM = 3
_FORECAST_SECONDS, _SETTLING_IN_SECONDS = 1, 10


class Announcer:
    def __init__(
        self, app: App, world: DefenderWorld, notices: Notices, name_of: Callable[[int], str]
    ) -> None:
        self._app, self._world, self._notices, self._name_of = app, world, notices, name_of
        self._now = self._forecast_at = 0.0
        self._haul = ore.haul(world)
        self._warned, self._warned_in_wave = False, 0
        """Of weak air defence: once, and again in each wave that a flyer gets through."""
        self._seconds_left = 0
        self._introduced: set[str] = set()
        self._preview, self._previewed_at = forecast.next_wave(world), world.seconds
        self.siege = forecast.next_siege(world)
        self.weak_in_the_air = False

    @property
    def preview(self) -> forecast.Preview:
        """It is worked out once a second, but its countdown keeps up with the run's clock."""
        preview, since = self._preview, self._world.seconds - self._previewed_at
        starts_in = preview.starts_in and max(0, preview.starts_in - since)
        return forecast.Preview(preview.wave, starts_in, preview.incoming)

    @property
    def flight_lines(self) -> list[tuple[Point, Point]]:
        """Of the announced siege, or of the wave that is being built for."""
        if self._world.state.phase == "build":
            return forecast.flight_lines(self._world, self._preview.incoming)
        return self.siege.flight if self.siege else []

    def on_event(self, event: object) -> None:
        match event:
            case messages.EnemySpawned():
                self._introduce(event)
            case messages.TowerFired() | messages.ShotLanded() | messages.EnemyKilled():
                pass  # most events are these, so they are let go early
            case messages.TowerBuilt() | messages.BuildPhaseStarted():
                self._forecast_at = self._now
            case messages.CastleHit():
                self._notices.beacon("defender/heart", (0, 0))
                if self._world.content.enemies[event.kind].flies:
                    self._warned &= self._warned_in_wave == self._world.wave
            case messages.Refused():
                self._notices.refuse(words(self._world.content, event.reason))
            case _:
                self._tell_of_the_run(event)
                self._tell_of_sieges(event)
                self._tell_of_the_board(event)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._notices.update(seconds, board_in_view=self._world.state.phase != "shop")
        self._count_down()
        has_come = self._preview.wave <= self._world.state.schedule.waves_started
        if has_come or self._now >= self._forecast_at:
            self._forecast_at = self._now + _FORECAST_SECONDS
            self._look_ahead()

    def _introduce(self, event: messages.EnemySpawned) -> None:
        """Every boss, and the first of each kind that has an ability."""
        kind = self._world.content.enemies[event.kind]
        if not kind.boss and (event.kind in self._introduced or not kind.abilities):
            return
        icon = icons.of_enemy(self._world.content, event.kind)
        if kind.boss:
            self._app.world.shake(3)
            self._banner(
                "boss_arrives", icon, tr(kind.title), tr("A boss approaches!"), style.ORCHID
            )
            self._notices.beacon(icon, pixels(*event.place))
        if event.kind not in self._introduced:
            self._introduced.add(event.kind)
            self._notices.toast(icon, tr(kind.title), tr(kind.about), style.SALMON)

    def _tell_of_the_run(self, event: object) -> None:
        world, wave = self._world, self._world.wave
        match event:
            case messages.ZoneEntered(zone):
                title, line = (
                    tr("Zone {number}").format(number=zone),
                    tr("Its boss comes next wave."),
                )
                self._banner("zone", "defender/warning", title, line, style.ZONE_COLOURS[zone - 2])
            case messages.ObjectiveMet():
                line = tr("Its reward is paid when you escape.")
                self._banner("objective", "defender/star", tr("Objective met!"), line, colours.LIME)
            case messages.EscapeOpened():
                self._app.audio.play("toast")
                line = tr("Leave to bank your ore, or stay: each siege survived adds a bonus.")
                self._notices.toast("defender/flag", tr("Escape is open"), line)
            case messages.VictoryWon():
                line = tr("Exit with your ore, or fight on.")
                self._banner("objective", "defender/star", tr("Victory!"), line, colours.GOLD)
            case messages.FinaleStarted():
                title, line = tr("The finale!"), tr("Hold out, and a reward in ore is yours.")
                self._banner("siege_started", "defender/siege", title, line, colours.RED)
            case WaveStarted() if not world.continuous:
                title = tr("Wave {number}").format(number=wave)
                self._banner("wave_start", "defender/horn", title, "", style.SALMON)
            case WaveCleared() if not world.continuous:
                title = tr("Wave {number} cleared").format(number=wave)
                self._banner("wave_clear", "defender/flag", title, "", colours.LIME)
            case messages.Vetoed(_, player):
                title = tr("{player} says: not yet!").format(player=self._name_of(player))
                self._notices.toast("defender/players", title, "", style.PLAYER_COLOURS[player])

    def _tell_of_sieges(self, event: object) -> None:
        content, notices = self._world.content, self._notices
        match event:
            case messages.SiegeAnnounced(number, name, places, breach):
                self._forecast_at, row = self._now, content.sieges[name]
                title = tr("Siege {number} is coming").format(number=number)
                self._banner(
                    "siege_announced", "defender/siege", title, tr(row.about), colours.AMBER
                )
                if breach:
                    advice = run_wording.about_breach(breach)
                    notices.toast("defender/breach", tr("A breach!"), advice, colours.RED)
                for at in places:
                    notices.beacon("defender/breach", middle_of(at))
            case messages.SiegeStarted(_, name):
                self._forecast_at, siege = self._now, self._world.state.sieges.current
                title, line = tr(content.sieges[name].title), ""
                if self._world.state.sieges.survived:
                    line = tr("Leave now, and you forfeit the bonus.")
                self._banner("siege_started", "defender/siege", title, line, colours.RED)
                for at in siege.places if siege else ():
                    self._app.audio.play("breach")
                    notices.beacon("defender/breach", middle_of(at))
            case messages.SiegeSurvived(number, bonus):
                title = tr("Siege {number} survived!").format(number=number)
                line = tr("The escape bonus is now {bonus} ore.").format(bonus=bonus)
                self._banner("siege_survived", "defender/flag", title, line, colours.LIME)
                if number == content.ranks[self._world.state.rank].goal:
                    line = tr("It counts even if the castle falls.")
                    notices.toast("defender/rank", tr("Rank goal met!"), line, colours.GOLD)

    def _tell_of_the_board(self, event: object) -> None:
        content, notices = self._world.content, self._notices
        match event:
            case messages.TilesEnergized(tiles):
                self._app.audio.play("energy_spike")
                title, line = tr("Energy Spike Detected!"), tr("New Energized Tiles Available")
                notices.toast("defender/rapid_fire", title, line, colours.GOLD)
                for at in tiles:
                    notices.beacon("defender/rapid_fire", middle_of(at))
            case messages.PieceDealt(name) if name not in self._introduced:
                self._introduced.add(name)
                title = tr("Rare tile: {tile}").format(tile=tr(content.all_pieces[name].title))
                line = tr(content.all_pieces[name].about)
                notices.toast("defender/tile", title, line, colours.GOLD)
            case messages.CampMatured(at):
                line = wording.about_war_camp(content)
                notices.toast("defender/tent", tr("A war camp!"), line, colours.RED)
                notices.beacon("defender/tent", middle_of(at))
            case messages.EnemiesTurned() if event.charging:
                line = tr("Enemies that are turned round twice cut across the snow.")
                notices.toast(
                    "defender/warning", tr("They will not turn again!"), line, colours.RED
                )
            case messages.Pinged(at, _):
                notices.beacon("defender/ping", middle_of(at))

    def _banner(self, sound: str, icon: str, title: str, line: str, colour: Colour) -> None:
        self._app.audio.play(sound)
        self._notices.banner(icon, title, line, colour)

    def _count_down(self) -> None:
        """To a Battlefield wave, or to a siege."""
        state = self._world.state
        left = state.schedule.grace_left if state.phase == "build" else None
        seconds = math.ceil(left or forecast.seconds_to_siege(self._world) or 0)
        if seconds != self._seconds_left and 0 < seconds <= _COUNTDOWN_FROM:
            self._app.audio.play("countdown")
        self._seconds_left = seconds

    def _look_ahead(self) -> None:
        world = self._world
        self._preview, self._previewed_at = forecast.next_wave(world), world.seconds
        self.siege, self.weak_in_the_air = (
            forecast.next_siege(world),
            forecast.weak_in_the_air(world),
        )
        if not self.weak_in_the_air:
            self._warned = False
        elif not self._warned and world.seconds > _SETTLING_IN_SECONDS:
            self._warned, self._warned_in_wave = True, world.wave
            self._app.audio.play("warning")
            self._notices.toast("defender/warning", *run_wording.air_warning(world), colours.AMBER)
        haul, self._haul = self._haul, ore.haul(world)
        if self._haul > haul and ore.long_branches(world) >= world.rules.mines.branches:
            self._app.audio.play("toast")
            line = tr("With these roads open, mines yield more.")
            self._notices.toast("defender/iron", tr("Risk pays"), line)
