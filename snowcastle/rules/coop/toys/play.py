"""Runs a level's toys, and answers for all of them at once."""

import math
from collections.abc import Iterator
from functools import partial

from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import Point, centre_of
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import crew
from snowcastle.rules.coop.toys.base import Errand, Handle, cue, is_held, mechanism_of
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.coop.world import BEAT, CoopWorld

ACTION = "toy"
_PRACTICE_SECONDS = 3.0
"""Between waves no toy rests for longer, so that the pair can try it out."""
_WORK_CUE_SECONDS = 0.5


def set_up(world: CoopWorld) -> None:
    for plan in world.state.level.toys:
        world.state.toys.append(Toy(plan.kind, plan.cells, *centre_of(plan.cells[0])))
    beat(world)


def beat(world: CoopWorld) -> None:
    for toy in world.state.toys:
        if world.in_grace:
            toy.ready_at = min(toy.ready_at, world.now + _PRACTICE_SECONDS)
        if world.now - world.state.cleared_at <= BEAT:
            crew.dismiss(world, toy)
        mechanism_of(world, toy).beat(world, toy)


def tick(world: CoopWorld) -> None:
    for toy in world.state.toys:
        if toy.crew:
            mechanism_of(world, toy).tick(world, toy)


def use_options(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    """A hero whose hands are on one toy is offered no other."""
    own = crew.toy_of(world, hero)
    for toy in [own] if own else world.state.toys:
        for handle in mechanism_of(world, toy).handles(world, toy, hero):
            if math.dist(handle.at, (hero.x, hero.y)) <= handle.reach:
                yield UseOption(
                    ACTION,
                    *handle.at,
                    partial(_use, world, toy, hero, handle),
                    progress=toy.charge,
                    held=handle.held,
                    urgency=4 if own else 2,
                    label=world.content.toys[toy.kind].titles[handle.verb],
                )


def errand(world: CoopWorld, seat: int) -> Errand | None:
    """The most that this hero could do with a toy just now, allowing for the walk."""
    hero = world.hero(seat)
    own = crew.toy_of(world, hero)
    errands = (
        mechanism_of(world, toy).errand(world, toy, hero)
        for toy in ([own] if own else world.state.toys)
    )
    return max(
        (each for each in errands if each and each.worth),
        key=lambda each: each.worth / (200 + math.dist(each.at, (hero.x, hero.y))),
        default=None,
    )


def lights(world: CoopWorld) -> list[tuple[Point, float]]:
    return [
        ((toy.x, toy.y), mechanism_of(world, toy).light(world, toy)) for toy in world.state.toys
    ]


def _use(world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
    if handle.held:
        last = toy.held_at.get(handle.number, 0.0)
        on_the_beat = world.now // _WORK_CUE_SECONDS != last // _WORK_CUE_SECONDS
        if on_the_beat or not is_held(world, toy, handle.number):
            cue(world, toy, "work", handle.at)
        toy.held_at[handle.number] = world.now
    mechanism_of(world, toy).use(world, toy, hero, handle, seconds)
