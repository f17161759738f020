"""One kind of enemy's animations, and which frame shows what an enemy is doing."""

from snowcastle.render.sprites import Animation, Frame, Sprites
from snowcastle.rules.arena.enemy_kinds import EnemyKind
from snowcastle.rules.arena.state import Enemy
from snowcastle.ui.arena.hero_sprites import SUFFIXES, suffix_of

_EVERY_ENEMY_HAS = ("idle", "move", "windup", "attack", "hurt", "defeat")
# The poses that only some enemies have, and what the others show in their place.
_STAND_INS = {
    "flee": "move",
    "carry": "move",
    "rush": "move",
    "tinker": "attack",
    "dive": "hurt",
    "hidden": "idle",
    "tunnel": "idle",
    "exposed": "hurt",
}
HURT_SECONDS = 0.16
_BIG_WIND_UP_SECONDS = 0.8
# The share of a wind-up spent getting into the last pose, which is then held.
RAISING = 0.8
# The last two frames of a big wind-up alternate until the blow falls.
_TREMBLES_A_SECOND = 10
OUT_OF_STEP = 0.37
OUTFITS = 3
OUTFIT_ORDER = (0, 1, 2, 0, 2, 1, 0, 1, 0, 2, 1)
"""By id: no two neighbours alike, and no beat for the eye to catch."""


def height_of(sprites: Sprites, name: str) -> int:
    return sprites[f"enemies/{name}.idle"].frames[0].anchor_y


def wind_up_progress(enemy: Enemy, now: float) -> float:
    return min(1, max(0, now - enemy.since) / max(enemy.until - enemy.since, 0.01))


def _read_poses(sprites: Sprites, name: str, rules: EnemyKind) -> dict[str, Animation]:
    """Every pose, with every suffix. The side view stands in for any that was not drawn."""
    poses = {}
    stand_ins = {each.pose: "windup" for each in rules.all_abilities if each.pose} | _STAND_INS
    for pose in (*_EVERY_ENEMY_HAS, *stand_ins):
        shown = pose if f"enemies/{name}.{pose}" in sprites else stand_ins.get(pose, pose)
        side_on = f"enemies/{name}.{shown}"
        for suffix in SUFFIXES:
            turned = side_on + suffix
            poses[pose + suffix] = sprites[turned if turned in sprites else side_on]
    return poses


class EnemySprites:
    def __init__(self, sprites: Sprites, name: str, rules: EnemyKind) -> None:
        self.name, self.rules = name, rules
        self.poses = _read_poses(sprites, name, rules)
        others = (f"{name}~{number}" for number in range(1, OUTFITS))
        self.outfits = [self.poses] + [
            _read_poses(sprites, other, rules) if f"enemies/{other}.idle" in sprites else self.poses
            for other in others
        ]
        self.height = height_of(sprites, name)
        self.hover = max(0, self.height - self.poses["idle"].frames[0].height)
        """How far above the ground it is drawn."""
        self.raised_height = self.poses["windup"].frames[-1].anchor_y
        """At the top of a wind-up."""
        self.flinch: float = rules.mass**-0.3
        """A heavy enemy shows a hit less, or under steady fire it would never be seen to walk."""
        self.hits_hard = "ranged" not in rules.traits and (
            rules.slam_radius > 0 or rules.wind_up >= _BIG_WIND_UP_SECONDS
        )
        self._cast_poses = {each.ability: each.pose or "windup" for each in rules.all_abilities}

    def poses_of(self, enemy_id: int) -> dict[str, Animation]:
        return self.outfits[OUTFIT_ORDER[enemy_id % len(OUTFIT_ORDER)]]

    def frame(self, enemy: Enemy, now: float, laden: bool = False) -> Frame:
        pose, seconds, loops = self.pose(enemy, now, laden)
        return self.poses_of(enemy.id)[pose].at(seconds, loops)

    def pose(self, enemy: Enemy, now: float, laden: bool = False) -> tuple[str, float, bool]:
        """The animation, how many seconds into it the enemy is, and whether it loops."""
        pose, seconds, loops = self._action(enemy, now, laden)
        return pose + suffix_of(enemy.facing), seconds, loops

    def _action(self, enemy: Enemy, now: float, laden: bool) -> tuple[str, float, bool]:
        spent, since_hit = now - enemy.since, now - enemy.hit_at
        flinching = since_hit < HURT_SECONDS * self.flinch
        out_of_step = now + enemy.id * OUT_OF_STEP
        match enemy.activity:
            case _ if laden or (enemy.loot and not enemy.stunned):
                return "carry", out_of_step, True
            case "walk" if not flinching:
                return "move", out_of_step, True
            case "wind_up":
                raising, part = self.poses["windup"], wind_up_progress(enemy, now) / RAISING
                if part > 1 and self.hits_hard and spent * _TREMBLES_A_SECOND % 1 < 0.5:
                    part = 1 - 1.5 / len(raising.frames)
                return "windup", raising.seconds * part, False
            case "strike" if spent < self.poses["attack"].seconds:
                return "attack", spent, False
            case "cast":
                return self._cast_poses.get(enemy.using or "", "windup"), spent, True
            case "rush":
                return "rush", spent, True
            case "exposed":
                return "exposed", spent, True
            case "hide" if enemy.altitude == "underground":
                return "tunnel", out_of_step, True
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
