"""Finds the one thing that Use would act on: the most urgent that the hero faces, or else snow."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from snowcastle.rules.arena import combat, status_effects, team_task
from snowcastle.rules.arena.state import Enemy, Hero, Structure
from snowcastle.rules.arena.terrain import CELL, cell_at
from snowcastle.rules.coop import digging, giant_snowball, thawing
from snowcastle.rules.coop.castle import repairs
from snowcastle.rules.coop.endless import choices
from snowcastle.rules.coop.hooks import role_of
from snowcastle.rules.coop.messages import PulledUp, Unwrapped
from snowcastle.rules.coop.towers import riding
from snowcastle.rules.coop.toys import play as toys
from snowcastle.rules.coop.use.option import WHOLE, UseOption, structure_option
from snowcastle.rules.coop.world import CoopWorld

Provider = Callable[[CoopWorld, Hero, list[Structure]], Iterable[UseOption]]
"""Yields what the hero could do. It is given the structures that are in reach."""

ANY_WAY = 2
"""From this urgency up, the hero need not face the thing."""
_FACING = math.cos(math.radians(55))
_UNDERFOOT = 3.0


def choose(world: CoopWorld, hero: Hero, pressed: bool) -> UseOption | None:
    """A hold goes on only to other held work, and digging is left only for what is urgent."""
    player = world.state.players[hero.seat]
    if not hero.standing or hero.chore in ("carry", "hug") or player.climb:
        return None
    if player.riding is not None:
        leave = partial(_dismount, world, hero)
        return UseOption("dismount", hero.x, hero.y, leave, player.riding) if pressed else None
    near, best, best_score = _structures_in_reach(world, hero), None, (-math.inf, 0.0)
    digging_on = not pressed and player.task == "dig"
    for provider in _PROVIDERS:
        for option in provider(world, hero, near):
            if not (pressed or option.held) or (digging_on and option.urgency < ANY_WAY):
                continue
            x, y = option.edge or (option.x, option.y)
            gap = math.hypot(x - hero.x, y - hero.y)
            ahead = math.cos(hero.angle_to(x, y) - player.heading) if gap > _UNDERFOOT else 1.0
            score = option.urgency, ahead - gap / CELL + option.progress * option.held * 0.1
            if (ahead >= _FACING or option.urgency >= ANY_WAY) and score > best_score:
                best, best_score = option, score
    return best or digging.use_option(world, hero)


def _structures_in_reach(world: CoopWorld, hero: Hero) -> list[Structure]:
    (column, row), stacks = cell_at(hero.x, hero.y), world.layout.stacks
    near = {each.id: each for each in world.layout.others}
    for across in (-1, 0, 1):
        for down in (-1, 0, 1):
            near |= {each.id: each for each in stacks.get((column + across, row + down), ())}
    return [each for each in near.values() if each.gap_to(hero) <= world.rules.work.reach]


def _dismount(world: CoopWorld, hero: Hero, _: float) -> None:
    riding.dismount(world, hero)


def _wrapped(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    for each in near:
        if each.wrapped:
            act = partial(_unwrap, world, hero, each)
            yield structure_option("unwrap", hero, each, act, 1 - each.wrapping, True, urgency=3)


def _unwrap(world: CoopWorld, hero: Hero, structure: Structure, seconds: float) -> None:
    structure.wrapping -= seconds / world.rules.work.unwrap_seconds
    if structure.wrapping <= 1 - WHOLE:
        structure.wrapped, structure.wrapping = False, 0.0
        world.report_event(Unwrapped(hero.seat, structure.id))


def _roles(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    for each in near:
        role = each.kind in world.content.shop.buildings and role_of(world, each)
        if role and world.works(each) and (option := role.use_option(world, hero, each)):
            yield option


def _hiding(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    hiding = [enemy for enemy in world.state.arena.enemies.values() if enemy.activity == "hide"]
    for enemy in world.arena.enemies_within(hero.x, hero.y, world.rules.work.reach, among=hiding):
        act = partial(_pull_up, world, hero, enemy)
        yield UseOption("pull_up", enemy.x, enemy.y, act, enemy.id, urgency=ANY_WAY)


def _pull_up(world: CoopWorld, hero: Hero, enemy: Enemy, _: float) -> None:
    work = world.rules.work
    world.report_event(PulledUp(hero.seat, enemy.x, enemy.y))
    status_effects.stun(world.arena, enemy, "dazed", work.pull_up_daze)
    combat.hurt_enemy(world.arena, enemy, work.pull_up_damage, "pull_up", hero.seat)


def _boss_task(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    if task := team_task.task_in_reach(world.arena, hero):
        act = partial(_work_at_task, world, hero)
        yield UseOption(
            "task", *task.at, act, task.enemy.id, held=task.held, urgency=3, label=task.text.title
        )


def _work_at_task(world: CoopWorld, hero: Hero, _: float) -> None:
    team_task.work(world.arena, hero)


_PROVIDERS: tuple[Provider, ...] = (
    thawing.use_options,
    _boss_task,
    _wrapped,
    repairs.use_options,
    riding.use_options,
    _roles,
    _hiding,
    giant_snowball.use_options,
    toys.use_options,
    choices.use_options,
    lambda world, hero, _: world.own_use_options(hero),
)
