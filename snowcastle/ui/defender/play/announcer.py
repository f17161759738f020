"""Tells the player what has happened, in sounds, toasts and banners."""

import math

from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.rules.defender import forecast, messages, ore
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine import WaveCleared, WaveStarted
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board.projection import middle_of, pixels, shows
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.hud.notices import Notices
from snowcastle.ui.defender.refusals import words

ATTACK_SOUNDS: dict[str, str] = {
    "arrow": "tower_arrow",
    "shell": "tower_cannon",
    "flame": "tower_flame",
    "pellets": "tower_shotgun",
    "pulse": "tower_slow",
    "lightning": "tower_tesla",
}
DEFEAT_SOUNDS = {
    "goblin": "goblin_defeat",
    "flyer": "flyer_defeat",
    "cart": "cart_defeat",
    "boss": "boss_defeat",
}
PLAIN_SOUNDS: dict[type, str] = {
    messages.PiecePlaced: "tile_place",
    messages.TowerSold: "sell",
    messages.TowerUpgraded: "upgrade",
    messages.MineBuilt: "mine",
    messages.LurePlaced: "lure",
    messages.Undone: "sell",
    messages.UpgradeBought: "buy",
    messages.OreGained: "ore",
    messages.BonusPaid: "buy",
    messages.GuideEnded: "go",
}
_COUNTDOWN_FROM = 3
_FORECAST_SECONDS, _SETTLING_IN_SECONDS = 1, 10


class Announcer:
    def __init__(self, app: App, world: DefenderWorld, notices: Notices) -> None:
        self._app, self._world, self._notices = app, world, notices
        self._now = 0.0
        self._just_played: set[str] = set()
        self._haul = ore.haul(world)
        self._forecast_at = 0.0
        self._warned, self._warned_in_wave = False, 0
        """Of weak air defence: once, and again in each wave that a flyer gets through."""
        self._build_seconds_left = 0
        self._preview, self._previewed_at = forecast.next_wave(world), world.seconds
        self.weak_in_the_air = False

    @property
    def preview(self) -> forecast.Preview:
        """It is worked out once a second, but its countdown keeps up with the run's clock."""
        preview, since = self._preview, self._world.seconds - self._previewed_at
        starts_in = preview.starts_in and max(0, preview.starts_in - since)
        return forecast.Preview(preview.wave, starts_in, preview.incoming)

    def on_event(self, event: object) -> None:
        audio = self._app.audio
        match event:
            case messages.TowerFired():
                self._play_at(ATTACK_SOUNDS[event.attack], event.place)
            case messages.ShotLanded(attack="shell"):
                self._play_at("explosion", event.place)
            case messages.ShotLanded() if event.hits:
                self._play_at("hit", event.place)
            case messages.EnemyKilled():
                self._play_at(DEFEAT_SOUNDS.get(event.enemy, "goblin_defeat"), event.place)
                self._play_at("coin", event.place)
            case messages.EnemySpawned(source="camp"):
                self._play_at("camp", event.place)
            case messages.TowerBuilt():
                self._forecast_at = self._now
                audio.play("build")
                if event.overcharged:
                    audio.play("power_up")
            case messages.CastleHit():
                audio.play("life_lost")
                self._notices.beacon("defender/heart", (0, 0))
                if self._world.content.enemies[event.enemy].flies:
                    self._warned &= self._warned_in_wave == self._world.wave
                for pad in self._app.inputs.pads if self._app.inputs.using_pad else ():
                    pad.rumble()
            case messages.Refused():
                self._notices.refuse(words(self._world.content, event.reason))
            case messages.BuildPhaseStarted():
                self._forecast_at = self._now
                audio.play("ready")
            case _ if type(event) in PLAIN_SOUNDS:
                audio.play(PLAIN_SOUNDS[type(event)])
            case _:
                self._proclaim(event)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._just_played.clear()
        self._notices.update(seconds, board_in_view=self._world.state.phase != "shop")
        self._count_down()
        has_come = self._preview.wave <= self._world.state.schedule.waves_started
        if has_come or self._now >= self._forecast_at:
            self._forecast_at = self._now + _FORECAST_SECONDS
            self._look_ahead()

    def _proclaim(self, event: object) -> None:
        world, audio, notices = self._world, self._app.audio, self._notices
        match event:
            case messages.TilesEnergized():
                audio.play("energy_spike")
                title, line = "Energy Spike Detected!", "New Energized Tiles Available"
                notices.toast("defender/rapid_fire", title, line, colours.GOLD)
                for at in event.tiles:
                    notices.beacon("defender/rapid_fire", middle_of(at))
            case messages.ZoneEntered():
                audio.play("zone")
                colour = style.ZONE_COLOURS[event.zone - 2]
                title, line = f"Zone {event.zone}", "Its boss comes next wave."
                notices.banner("defender/warning", title, line, colour)
            case messages.EnemySpawned(source="boss"):
                audio.play("boss_arrives")
                self._app.world.shake(3)
                icon = icons.of_enemy(event.enemy)
                notices.banner(icon, "A boss approaches!", "", style.ORCHID)
                notices.beacon(icon, pixels(*event.place))
            case messages.ObjectiveMet():
                audio.play("objective")
                line = "Its reward is paid when you escape."
                notices.banner("defender/star", "Objective met!", line, colours.LIME)
            case messages.EscapeOpened():
                audio.play("toast")
                line = "Leave to bank your ore, or stay for more."
                notices.toast("defender/flag", "Escape is open", line)
            case messages.VictoryWon():
                audio.play("objective")
                line = "Exit with your ore, or fight on."
                notices.banner("defender/star", "Victory!", line, colours.GOLD)
            case WaveStarted() if not world.continuous:
                audio.play("wave_start")
                notices.banner(icons.of_enemy("goblin"), f"Wave {world.wave}", "", style.SALMON)
            case WaveCleared() if not world.continuous:
                audio.play("wave_clear")
                notices.banner("defender/flag", f"Wave {world.wave} cleared", "", colours.LIME)

    def _count_down(self) -> None:
        state = self._world.state
        left = math.ceil(state.schedule.grace_left or 0) if state.phase == "build" else 0
        if left != self._build_seconds_left and 0 < left <= _COUNTDOWN_FROM:
            self._app.audio.play("countdown")
        self._build_seconds_left = left

    def _look_ahead(self) -> None:
        world = self._world
        self._preview, self._previewed_at = forecast.next_wave(world), world.seconds
        self.weak_in_the_air = forecast.weak_in_the_air(world)
        if not self.weak_in_the_air:
            self._warned = False
        elif not self._warned and world.seconds > _SETTLING_IN_SECONDS:
            self._warned, self._warned_in_wave = True, world.wave
            self._app.audio.play("warning")
            self._notices.toast(icons.of_enemy("flyer"), *wording.air_warning(world), colours.AMBER)
        haul, self._haul = self._haul, ore.haul(world)
        if self._haul > haul:
            self._app.audio.play("toast")
            line = "With these branches open, mines yield more."
            self._notices.toast("defender/iron", "Risk pays", line)

    def _play_at(self, sound: str, place: Point) -> None:
        """Once a frame is as often as anyone could hear it."""
        if sound not in self._just_played:
            self._just_played.add(sound)
            canvas, (x, y) = self._app.world, pixels(*place)
            self._app.audio.play(sound, canvas.pan_of(x), 1 if shows(canvas.view, x, y) else 0.3)
