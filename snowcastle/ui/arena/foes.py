"""One kind of creep's animations, and which frame shows what a creep is doing."""

import math

from snowcastle.rules.arena.content import CreepKind
from snowcastle.rules.arena.state import Creep
from snowcastle.ui.kit.sprites import Frame, Sprites

_EVERY_FOE_HAS = ("idle", "move", "windup", "attack", "hurt", "defeat")
# The poses that only some foes have, and what the others show in their place.
_STAND_INS = {
    "flee": "move",
    "carry": "move",
    "tinker": "attack",
    "spill": "windup",
    "dive": "hurt",
    "hidden": "idle",
}
HURT_SECONDS = 0.16
_BIG_WIND_UP_SECONDS = 0.8
# The share of a wind-up spent getting into the last pose, which is then held.
_RAISING = 0.8
_AWAY = -0.6
_OUT_OF_STEP = 0.37


def height_of(sprites: Sprites, name: str) -> int:
    return sprites[f"foes/{name}.idle"].frames[0].anchor_y


def wind_up_progress(creep: Creep, now: float) -> float:
    return min(1, max(0, now - creep.since) / max(creep.until - creep.since, 0.01))


class Foe:
    def __init__(self, sprites: Sprites, name: str, rules: CreepKind) -> None:
        self.name, self.rules = name, rules
        self.poses = {pose: sprites[f"foes/{name}.{pose}"] for pose in _EVERY_FOE_HAS}
        for pose, stand_in in _STAND_INS.items():
            own = f"foes/{name}.{pose}"
            self.poses[pose] = sprites[own] if own in sprites else self.poses[stand_in]
        for pose in list(self.poses):
            if (back := f"foes/{name}.{pose}_up") in sprites:
                self.poses[f"{pose}_up"] = sprites[back]
        self._walks = self.poses["move"], self.poses["move_up"]
        self.height = height_of(sprites, name)
        self.flinch: float = rules.mass**-0.3
        """A heavy creep shows a hit less, or under steady fire it would never be seen to walk."""
        self.hits_hard = rules.lob is None and (
            rules.slam_radius > 0 or rules.wind_up >= _BIG_WIND_UP_SECONDS
        )

    def walking(self, creep: Creep, now: float) -> Frame:
        """What `frame` gives for a walker that nothing has hit, with less work."""
        walk = self._walks[math.sin(creep.facing) < _AWAY]
        return walk.frames[int((now + creep.id * _OUT_OF_STEP) * walk.fps) % len(walk.frames)]

    def frame(self, creep: Creep, now: float, laden: bool = False) -> Frame:
        pose, seconds, loops = self.pose(creep, now, laden)
        return self.poses[pose].at(seconds, loops)

    def pose(self, creep: Creep, now: float, laden: bool = False) -> tuple[str, float, bool]:
        """The animation, how many seconds into it the creep is, and whether it loops."""
        pose, seconds, loops = self._action(creep, now, laden)
        if math.sin(creep.facing) < _AWAY and f"{pose}_up" in self.poses:
            pose = f"{pose}_up"
        return pose, seconds, loops

    def _action(self, creep: Creep, now: float, laden: bool) -> tuple[str, float, bool]:
        spent, since_hit = now - creep.since, now - creep.hit_at
        flinching = since_hit < HURT_SECONDS * self.flinch
        out_of_step = now + creep.id * _OUT_OF_STEP
        match creep.doing:
            case _ if laden:
                return "carry", out_of_step, True
            case "walk" if not flinching:
                return "move", out_of_step, True
            case "wind_up":
                part = wind_up_progress(creep, now) / _RAISING
                return "windup", self.poses["windup"].seconds * part, False
            case "strike" if spent < self.poses["attack"].seconds:
                return "attack", spent, False
            case "spill":
                return "spill", spent, True
            case "hide" if spent < self.poses["dive"].seconds:
                return "dive", spent, False
            case "hide":
                return "hidden", spent, True
            case "frozen":
                return "hurt", 0, False
            case "dazed" | "slip":
                return "hurt", spent, True
            case _ if flinching:
                return "hurt", since_hit, False
            case "wrap":
                return "tinker", out_of_step, True
            case "flee":
                return "flee", out_of_step * 1.3, True
        return "idle", out_of_step, True
