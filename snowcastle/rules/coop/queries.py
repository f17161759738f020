"""What a screen or a bot may want to know about a run. Nothing here changes it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.castle.sites import grounds
from snowcastle.rules.coop.love import can_hug
from snowcastle.rules.coop.night import radar_works
from snowcastle.rules.coop.use.button import use_option
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.coop.waves import hearts
from snowcastle.rules.coop.world import CoopWorld

__all__ = [
    "Arrival",
    "UseOption",
    "boss",
    "can_hug",
    "grounds",
    "hearts",
    "pookie_mood",
    "preview",
    "radar_works",
    "use_option",
]

Mood = Literal["calm", "cheer", "worry", "hide", "away"]

_CHEER_SECONDS = 3.0
_FLINCH_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class Arrival:
    approach: str
    entry: Point
    enemies: dict[str, int]


def preview(world: CoopWorld) -> list[Arrival]:
    """Who will come from where in the next wave. Empty during a wave."""
    counts: dict[str, Counter[str]] = {}
    for subwave in world.state.upcoming.subwaves if world.state.upcoming else []:
        for group in subwave.groups:
            if group.total:
                counts.setdefault(group.tag, Counter())[group.enemy] += group.total
    return [
        Arrival(name, world.approaches[name].entry, dict(each)) for name, each in counts.items()
    ]


def boss(world: CoopWorld) -> Enemy | None:
    """The one whose health bar to show."""
    kinds = world.content.arena.enemies
    return next(
        (each for each in world.state.arena.enemies.values() if kinds[each.kind].boss), None
    )


def pookie_mood(world: CoopWorld) -> Mood:
    state, keep, now = world.state, world.keep, world.now
    if state.rescue:
        return "away"
    if state.outcome == "won" or now < state.hug_ends_at + _CHEER_SECONDS / 2:
        return "cheer"
    if world.in_grace:
        return "cheer" if now < state.cleared_at + _CHEER_SECONDS else "calm"
    if now < keep.hit_at + _FLINCH_SECONDS or state.outcome == "lost":
        return "hide"
    someone_frozen = not all(hero.standing for hero in state.arena.heroes.values())
    return "worry" if someone_frozen or keep.health < keep.max_health / 2 else "calm"
