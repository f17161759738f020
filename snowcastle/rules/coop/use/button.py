"""Pressing, holding and letting go of Use."""

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop.use import targets
from snowcastle.rules.coop.use.option import WHOLE, UseOption
from snowcastle.rules.coop.world import BEAT, CoopWorld


def use_option(world: CoopWorld, seat: int) -> UseOption | None:
    """What Use is doing, or what pressing it would do."""
    return targets.choose(world, world.hero(seat), pressed=not world.state.players[seat].task)


def press(world: CoopWorld, hero: Hero) -> None:
    if option := targets.choose(world, hero, pressed=True):
        if option.held:
            _work(world, hero, option)
        else:
            stop(world, hero)
            option.act(0.0)


def hold(world: CoopWorld, hero: Hero) -> None:
    """Goes on with a task, once a beat. A press that was spent on something else starts none."""
    player = world.state.players[hero.seat]
    if player.task and world.now >= player.worked_at + BEAT * WHOLE:
        if option := targets.choose(world, hero, pressed=False):
            _work(world, hero, option)
        elif hero.chore in ("dig", "work") and not player.climb:
            hero.chore = None


def stop(world: CoopWorld, hero: Hero) -> None:
    player = world.state.players[hero.seat]
    player.task = None
    if hero.chore in ("dig", "work") and not player.climb:
        hero.chore = None


def _work(world: CoopWorld, hero: Hero, option: UseOption) -> None:
    player = world.state.players[hero.seat]
    if player.task not in (None, option.action):
        player.effort = 0.0
    player.task = option.action
    hero.chore = "dig" if option.action == "dig" else "work"
    # Tapping must be no quicker than holding.
    seconds = min(BEAT, world.now - player.worked_at)
    player.worked_at = world.now
    if hero.chore == "work":
        hero.facing = hero.angle_to(*option.edge or (option.x, option.y))
        seconds *= 1 + world.modifier(hero.seat, "handiness")
    option.act(seconds)
