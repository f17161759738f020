"""The Pookie's reactions, in a bubble that hangs under the balcony, where the wall is plain."""

import functools
import random
from dataclasses import dataclass

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.arena.messages import HeroDowned, StructureHit
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop import queries
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT
from snowcastle.ui.coop.castle import POOKIE_AT
from snowcastle.ui.coop.play.context import PlayContext

_SPEAKING_SECONDS, _QUIET_SECONDS, _SAME_TOPIC_SECONDS = 2.8, 7.0, 40.0
_MOOD_SECONDS = 6.0
_CLOSE_ENOUGH = 0.8
_HEIGHT, _TAIL, _UNDER_THE_RAIL = 15, 3, 13
_HERO_HALF_WIDTH, _HERO_HEIGHT = 10, 32
_MOOD_SOUNDS = {"cheer": "pookie_cheer", "worry": "pookie_worry", "hide": "pookie_hide"}
_PRESSING = ("taken", "carried", "rescued", "cleared", "retry")


@dataclass(frozen=True)
class Sayings:
    lines: dict[str, tuple[str, ...]]


@functools.cache
def sayings() -> dict[str, tuple[str, ...]]:
    return load(Sayings, CONTENT / "coop" / "pookie.toml").lines


class Speech:
    def __init__(self, stage: PlayContext) -> None:
        self._stage = stage
        self._line = self._topic = ""
        self._overhead = False
        """Once it has made way for a hero or a cursor, it stays up until the next line."""
        self._spoke_at = self._squeaked_at = -_QUIET_SECONDS
        self._raised_at: dict[str, float] = {}
        self._mood = queries.pookie_mood(stage.game)

    def on_event(self, event: object) -> None:
        topic, now = self._topic_of(event), self._stage.seconds
        if topic is None:
            return
        rested = now > self._spoke_at + _QUIET_SECONDS
        fresh = topic not in self._raised_at or now > self._raised_at[topic] + _SAME_TOPIC_SECONDS
        if topic in _PRESSING or (rested and fresh):
            self._line = random.choice(
                [line for line in map(tr, sayings()[topic]) if line != self._line]
            )
            self._spoke_at = self._raised_at[topic] = now
            # The first keep is too low to have a plain wall.
            self._topic, self._overhead = topic, self._stage.game.keep_rank == 0

    def update(self) -> None:
        stage = self._stage
        was, self._mood = self._mood, queries.pookie_mood(stage.game)
        changed = self._mood != was and self._mood in _MOOD_SOUNDS
        if changed and stage.seconds > self._squeaked_at + _MOOD_SECONDS:
            self._squeaked_at = stage.seconds
            stage.sound(_MOOD_SOUNDS[self._mood], 0)

    def draw(self, room: Box, cursors: list[Box], labels: list[Box], panels: list[Box]) -> None:
        """It climbs over the heroes' labels, and is left out where a panel would cover it."""
        stage, hud = self._stage, self._stage.app.hud
        age, rescue = stage.seconds - self._spoke_at, stage.game.state.rescue
        # From afar, the bubble is wider than the castle and would hide those at its walls.
        from_afar = stage.app.world.camera.scale < hud.scale * _CLOSE_ENOUGH
        if age > _SPEAKING_SECONDS or (from_afar and self._topic not in _PRESSING):
            return
        width = text_width(self._line, "body") + 10

        def bubble_at(x: float, y: float) -> Box:
            return Box(min(max(room.x, x - width // 2), room.right - width), y, width, _HEIGHT)

        x, y = stage.on_hud(0, POOKIE_AT[1] + _UNDER_THE_RAIL)
        below = bubble_at(x, y)
        crowded = any(map(below.inset(-_TAIL).overlaps, [*cursors, *labels, *panels]))
        if rescue or crowded or self._would_hide_a_hero(below):
            self._overhead = True
        if self._overhead:
            x, y = stage.on_hud(*((rescue.x, rescue.y - 66) if rescue else (0, POOKIE_AT[1] - 30)))
            y -= _HEIGHT + _TAIL
            for label in sorted(labels, key=lambda label: -label.y):
                if bubble_at(x, y).inset(-_TAIL).overlaps(label):
                    y = label.y - _HEIGHT - _TAIL
        box = bubble_at(x, y + (age < 0.08))
        if not (room.holds(x, y) and room.holds(x, y + _HEIGHT)) or any(map(box.overlaps, panels)):
            return
        widgets.rounded(hud, box.inset(-1), colours.BERRY)
        widgets.rounded(hud, box, colours.SNOW)
        for row in range(_TAIL):
            down = box.bottom + row if self._overhead else box.y - 1 - row
            hud.rect(x - 3 + row, down, 7 - 2 * row, 1, colours.BERRY)
            hud.rect(x - 2 + row, down, 5 - 2 * row, 1, colours.SNOW)
        hud.text(self._line, box.x + 5, box.y + 3, colours.BERRY, "body")

    def _would_hide_a_hero(self, box: Box) -> bool:
        (left, top), (right, bottom) = (
            self._stage.app.world.from_hud(*corner) for corner in (box[:2], (box.right, box.bottom))
        )
        return any(
            left - _HERO_HALF_WIDTH < hero.x < right + _HERO_HALF_WIDTH
            and top < hero.y < bottom + _HERO_HEIGHT
            for hero in self._stage.game.state.arena.heroes.values()
        )

    def _topic_of(self, event: object) -> str | None:
        keep = self._stage.game.keep
        match event:
            case StructureHit(id=piece) if piece == keep.id:
                return "danger" if keep.health < keep.max_health * 0.35 else "hit"
            case said.Hugged():
                return "hug"
            case said.Thawed(by_partner=True):
                return "thaw"
            case said.Bought(item=item) if item in self._stage.game.content.shop.pets:
                return "pet"
        return _TOPICS.get(type(event))


_TOPICS: dict[type, str] = {
    WaveStarted: "wave",
    WaveCleared: "cleared",
    HeroDowned: "frozen",
    said.Shattered: "shatter",
    said.Heartburst: "heartburst",
    said.Built: "built",
    said.KeepGrew: "grew",
    said.GiantDelivered: "giant",
    said.PookieTaken: "taken",
    said.PookiePickedUp: "carried",
    said.PookieRescued: "rescued",
    said.WaveRetried: "retry",
}
