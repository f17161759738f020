"""A frozen hero thaws slowly alone, and quickly in the partner's hands."""

from collections.abc import Iterator
from functools import partial

from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.coop import love
from snowcastle.rules.coop.messages import Thawed
from snowcastle.rules.coop.use.option import WHOLE, UseOption
from snowcastle.rules.coop.world import BEAT, CoopWorld


def use_options(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    partner = world.partner(hero.seat)
    if not partner.standing and hero.distance_to(partner) <= world.rules.together.hug_reach:
        done, act = world.state.players[partner.seat].thaw, partial(_warm, world, partner)
        yield UseOption("thaw", partner.x, partner.y, act, partner.seat, done, True, urgency=5)


def thaw_alone(world: CoopWorld, hero: Hero) -> None:
    """One beat."""
    pace = 1 + world.modifier(hero.seat, "self_thaw")
    _thaw(world, hero, BEAT * pace / world.rules.work.self_thaw_seconds, by_partner=False)


def _warm(world: CoopWorld, frozen: Hero, seconds: float) -> None:
    _thaw(world, frozen, seconds / world.rules.work.thaw_seconds, by_partner=True)


def _thaw(world: CoopWorld, hero: Hero, share: float, by_partner: bool) -> None:
    player = world.state.players[hero.seat]
    player.thaw += share
    if player.thaw >= WHOLE:
        player.thaw = 0.0
        hero.health = hero.max_health * world.rules.work.thawed_health
        world.report_event(Thawed(hero.seat, by_partner))
        if by_partner:
            world.state.stats.thaws += 1
            love.fill(world, "thaw")
