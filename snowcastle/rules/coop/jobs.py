"""Each player's job: picking it, and what it makes of the Slide button."""

from typing import cast

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop import hero_stats, pets
from snowcastle.rules.coop.hooks import JobAction
from snowcastle.rules.coop.messages import JobUsed, SetJob
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


def refusal(world: CoopWorld, command: SetJob) -> Refusal | None:
    if command.job not in world.content.jobs:
        return refuse("not_offered")
    return refuse("job_is_settled") if world.state.schedule.waves_started else None


def set_job(world: CoopWorld, command: SetJob) -> None:
    state, player = world.state, world.state.players[command.seat]
    if player.job_pet in state.pets:
        world.arena.physics.remove(state.pets.pop(player.job_pet))
    player.job = command.job
    spare = (name for name in world.content.jobs[command.job].pets if name not in state.pets)
    player.job_pet = next(spare, None)
    if player.job_pet:
        pets.adopt(world, player.job_pet, command.seat)
    hero_stats.refit(world, command.seat)


def readiness(world: CoopWorld, seat: int) -> float:
    """From 0 to 1, when the Slide button works again."""
    player = world.state.players[seat]
    rest = world.content.jobs[player.job].cooldown / (1 + world.modifier(seat, "job_haste"))
    return min(1.0, (world.now - player.job_used_at) / rest)


def press(world: CoopWorld, hero: Hero) -> None:
    """The arena would make any press a slide, so the press is taken from it."""
    player = world.state.players[hero.seat]
    hero.presses = [button for button in hero.presses if button != "slide"]
    if hero.standing and readiness(world, hero.seat) >= 1:
        action = cast(JobAction, world.content.jobs[player.job].action)
        if action.perform(world, hero, player.heading):
            player.job_used_at = world.now
            world.report_event(JobUsed(hero.seat, player.job))
