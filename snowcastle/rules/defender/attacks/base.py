"""What an attack consists of, and the projectiles that most attacks share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from snowcastle.rules.defender import positions
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.combat_step import BEAT, CombatStep
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import ShotLanded
from snowcastle.rules.defender.state import Shot
from snowcastle.rules.defender.world import Post
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND

Volleys = Sequence[tuple[Post, list[int]]]
"""Each tower that fires now, with the rows in its range in the order that it prefers them."""


def land_on_target(fight: CombatStep, shots: Sequence[Shot]) -> None:
    for shot in shots:
        row = fight.row_of(shot.target)
        if row is not None:
            fight.hit(row, shot.damage, shot.tower)
        fight.world.events.append(ShotLanded(shot.attack, shot.end, 0, int(row is not None)))


@dataclass(frozen=True)
class Attack:
    fire: Callable[[CombatStep, Volleys], None]
    land: Callable[[CombatStep, Sequence[Shot]], None] = land_on_target
    linger: Callable[[CombatStep], None] | None = None
    """Runs every beat, for what the attack leaves on the ground."""


def fire_at_targets(fight: CombatStep, volleys: Volleys) -> None:
    """Extra shots are weaker, and go to the next targets in line while there are any."""
    for post, rows in volleys:
        for shot in range(post.stats.count):
            damage = post.stats.damage * (post.stats.falloff if shot else 1)
            shoot_at(fight, post, rows[shot % len(rows)], damage)


def shoot_at(fight: CombatStep, post: Post, row: int, damage: float, aside: complex = 0) -> None:
    horde, place = fight.horde, fight.places.item(row)
    flight = flight_ticks(post, abs(place - post.place))
    heading = positions.heading(fight.world, row)
    lead = heading * horde.speed.item(row) * horde.pace.item(row) * flight * TICK
    launch(fight, post, place + lead + aside, flight, damage, horde.id.item(row))


def flight_ticks(post: Post, distance: float) -> int:
    return BEAT * max(1, round(distance / post.stats.kind.shot_speed * TICKS_PER_SECOND / BEAT))


def launch(
    fight: CombatStep, post: Post, end: complex, flight: int, damage: float, target: int
) -> None:
    fight.world.state.shots.append(
        Shot(
            post.stats.kind.attack,
            post.tower.branch or post.tower.kind,
            post.tower.id,
            post.point,
            as_point(end),
            fight.tick,
            fight.tick + flight,
            damage,
            target,
        )
    )


def impact(fight: CombatStep, shot: Shot) -> complex:
    """On its target, or where it was aimed if the target is gone."""
    row = fight.row_of(shot.target)
    return complex(*shot.end) if row is None else fight.places.item(row)


def stats_behind(fight: CombatStep, shot: Shot) -> TowerStats:
    """Of the tower that fired it, or of a plain one of its kind if that has been sold."""
    post = fight.world.posts.get(shot.tower)
    return post.stats if post else fight.world.stats(shot.kind)
