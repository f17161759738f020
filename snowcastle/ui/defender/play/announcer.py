"""Tells the player what has happened, in sounds and in toasts."""

import math
from collections import deque
from dataclasses import dataclass

from snowcastle.rules.defender import forecast, messages, ore
from snowcastle.rules.defender.content import Attack
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.world import World
from snowcastle.rules.engine import WaveCleared, WaveStarted
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board.projection import middle_of, pixels, shows
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import text_width
from snowcastle.ui.kit.hud import Box

ATTACK_SOUNDS: dict[Attack, str] = {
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
    messages.BuildPhaseStarted: "ready",
    messages.GuideEnded: "go",
}
_TOAST_SECONDS, _REFUSAL_SECONDS, _BEACON_SECONDS = 4.5, 2.5, 8
_COUNTDOWN_FROM = 3
_FORECAST_SECONDS, _SETTLING_IN_SECONDS = 1, 10


@dataclass(frozen=True)
class _Toast:
    icon: str
    title: str
    line: str
    colour: Colour
    born: float


class Announcer:
    def __init__(self, app: App, world: World) -> None:
        self._app, self._world = app, world
        self._toasts: deque[_Toast] = deque(maxlen=2)
        self.refusal, self._refused_at = "", 0.0
        self._beacons: list[tuple[str, tuple[float, float], float]] = []
        self._now = 0.0
        self._just_played: set[str] = set()
        self._haul = ore.haul(world)
        self._forecast_at = 0.0
        self._warned, self._warned_in_wave = False, 0
        """Of weak air defence: once, and again in each wave that a flyer gets through."""
        self._build_seconds_left = 0
        self.preview = forecast.next_wave(world)
        self.air_warning: forecast.AirWarning | None = None

    def refuse(self, reason: str) -> None:
        self._app.audio.play("menu_refuse")
        self.refusal, self._refused_at = reason, self._now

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
                audio.play("build")
                if event.overcharged:
                    audio.play("power_up")
            case messages.CastleHit():
                audio.play("life_lost")
                self._beacon("heart", (0, 0))
                if self._world.content.enemies[event.enemy].flies:
                    self._warned &= self._warned_in_wave == self._world.wave
                for pad in self._app.inputs.pads if self._app.inputs.using_pad else ():
                    pad.rumble()
            case messages.Refused():
                self.refuse(event.reason)
            case _ if type(event) in PLAIN_SOUNDS:
                audio.play(PLAIN_SOUNDS[type(event)])
            case _:
                self._proclaim(event)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._just_played.clear()
        while self._toasts and self._now - self._toasts[0].born > _TOAST_SECONDS:
            self._toasts.popleft()
        if self._world.state.phase != "shop":
            self._beacons = [
                (icon, at, left - seconds) for icon, at, left in self._beacons if left > 0
            ]
        self._count_down()
        if self._now >= self._forecast_at:
            self._forecast_at = self._now + _FORECAST_SECONDS
            self._look_ahead()

    def draw_toasts(self, bottom: float) -> None:
        """They slide in from the left, the newest lowest."""
        hud = self._app.hud
        for toast in reversed(self._toasts):
            width = max(text_width(toast.title, "big"), text_width(toast.line, "body")) + 36
            height, age = 22 + 11 * bool(toast.line), self._now - toast.born
            hidden = max(0, 1 - min(age, _TOAST_SECONDS - age) / 0.2) ** 2
            box = Box(3 - round(width * hidden), bottom - height, width, height)
            style.plaque(hud, box, blocks=False)
            hud.centred(f"defender/{toast.icon}", box.x + 15, box.centre[1] - 1)
            hud.text(toast.title, box.x + 27, box.y + 7, toast.colour, "big")
            hud.text(toast.line, box.x + 27, box.y + 18, colours.FROST, "body")
            bottom -= height + 2

    def draw_refusal(self, bottom: float) -> None:
        age, hud = self._now - self._refused_at, self._app.hud
        if self.refusal and age < _REFUSAL_SECONDS:
            shudder = (2 if int(age * 30) % 2 else -2) * (age < 0.2)
            style.bubble(hud, [(self.refusal, style.SALMON)], hud.width // 2 + shudder, bottom)

    def draw_beacons(self) -> None:
        """Marks on the edge of the screen for what has happened out of sight."""
        hud, canvas = self._app.hud, self._app.world
        for icon, place, _ in self._beacons:
            if not shows(canvas.view, *place, -10) and self._now % 0.6 < 0.45:
                x, y = canvas.to_hud(*place)
                x, y = max(14, min(hud.width - 100, x)), max(70, min(hud.height - 90, y))
                box = Box(round(x) - 10, round(y) - 10, 20, 20)
                widgets.rounded(hud, box, colours.INK)
                widgets.border(hud, box, colours.GOLD)
                hud.centred(f"defender/{icon}", *box.centre)

    def _proclaim(self, event: object) -> None:
        world, audio = self._world, self._app.audio
        match event:
            case messages.TilesEnergized():
                audio.play("energy_spike")
                title, line = "Energy Spike Detected!", "New Energized Tiles Available"
                self._toast("rapid_fire", title, line, colours.GOLD)
                for at in event.tiles:
                    self._beacon("rapid_fire", middle_of(at))
            case messages.ZoneEntered():
                audio.play("zone")
                colour = style.ZONE_COLOURS[event.zone - 2]
                self._toast("warning", f"Zone {event.zone}", "Its boss comes next wave.", colour)
            case messages.EnemySpawned(source="boss"):
                audio.play("boss_arrives")
                self._app.world.shake(3)
                self._toast(event.enemy, "A boss approaches!", "", style.ORCHID)
                self._beacon(event.enemy, pixels(*event.place))
            case messages.ObjectiveMet():
                audio.play("objective")
                self._toast("star", "Objective met!", "Its reward is paid when you escape.")
            case messages.EscapeOpened():
                audio.play("toast")
                self._toast("flag", "Escape is open", "Leave to bank your ore, or stay for more.")
            case messages.VictoryWon():
                audio.play("objective")
                self._toast("star", "Victory!", "Exit with your ore, or fight on.")
            case WaveStarted() if not world.continuous:
                audio.play("wave_start")
                self._toast("goblin", f"Wave {world.wave}", "", style.SALMON)
            case WaveCleared() if not world.continuous:
                audio.play("wave_clear")
                self._toast("flag", f"Wave {world.wave} cleared", "")

    def _count_down(self) -> None:
        state = self._world.state
        left = math.ceil(state.schedule.grace_left or 0) if state.phase == "build" else 0
        if left != self._build_seconds_left and 0 < left <= _COUNTDOWN_FROM:
            self._app.audio.play("countdown")
        self._build_seconds_left = left

    def _look_ahead(self) -> None:
        world = self._world
        self.preview = forecast.next_wave(world)
        self.air_warning = forecast.air_warning(world)
        if self.air_warning is None:
            self._warned = False
        elif not self._warned and world.seconds > _SETTLING_IN_SECONDS:
            self._warned, self._warned_in_wave = True, world.wave
            self._app.audio.play("warning")
            title, _, line = self.air_warning.text.partition("! ")
            self._toast("flyer", f"{title}!", line, colours.AMBER)
        haul, self._haul = self._haul, ore.haul(world)
        if self._haul > haul:
            self._app.audio.play("toast")
            self._toast("iron", "Risk pays", "With these branches open, mines yield more.")

    def _toast(self, icon: str, title: str, line: str, colour: Colour = colours.LIME) -> None:
        self._toasts.append(_Toast(icon, title, line, colour, self._now))

    def _beacon(self, icon: str, place: tuple[float, float]) -> None:
        self._beacons = [*self._beacons[-5:], (icon, place, _BEACON_SECONDS)]

    def _play_at(self, sound: str, place: Point) -> None:
        """Once a frame is as often as anyone could hear it."""
        if sound not in self._just_played:
            self._just_played.add(sound)
            canvas, (x, y) = self._app.world, pixels(*place)
            self._app.audio.play(sound, canvas.pan_of(x), 1 if shows(canvas.view, x, y) else 0.3)
