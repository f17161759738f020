"""Heroes who ride, pull or carry a toy. The first of the crew walks, and the toy goes along."""

from snowcastle.rules.arena.state import Boosts, Hero
from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.state import Buff, Toy
from snowcastle.rules.coop.toys.base import cue
from snowcastle.rules.coop.world import BEAT, CoopWorld

_PACE = "toy"


def toy_of(world: CoopWorld, hero: Hero) -> Toy | None:
    return next((toy for toy in world.state.toys if hero.seat in toy.crew), None)


def join(world: CoopWorld, toy: Toy, hero: Hero) -> None:
    toy.crew.append(hero.seat)
    cue(world, toy, "take", (hero.x, hero.y))


def leave(world: CoopWorld, toy: Toy, hero: Hero) -> None:
    toy.crew.remove(hero.seat)
    world.arena.physics.set_solid(hero, not world.state.players[hero.seat].climb)
    if world.state.players[hero.seat].buffs.pop(_PACE, None):
        hero_stats.refit(world, hero.seat)


def dismiss(world: CoopWorld, toy: Toy) -> None:
    for hero in map(world.hero, list(toy.crew)):
        leave(world, toy, hero)


def set_pace(world: CoopWorld, seat: int, speed: float) -> None:
    """For the next few beats."""
    world.state.players[seat].buffs[_PACE] = Buff(Boosts(speed=speed), world.now + BEAT * 3)
    hero_stats.refit(world, seat)


def drop_the_unfit(world: CoopWorld, toy: Toy) -> None:
    """Whoever is frozen, or has taken to something else."""
    for hero in map(world.hero, list(toy.crew)):
        if not hero.standing or hero.chore == "carry" or world.state.players[hero.seat].climb:
            leave(world, toy, hero)


def make_way(world: CoopWorld, hero: Hero) -> None:
    """Out of whatever has been put down where the hero is."""
    world.arena.physics.place(hero, *pieces.free_spot(world, (hero.x, hero.y)))
