"""A level's optional challenge: counting towards it, and whether it is met."""

from typing import Literal

from snowcastle.rules.arena.messages import EnemyHit, HeroDowned
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop.level import Challenge, Countable
from snowcastle.rules.coop.world import CoopWorld

Standing = Literal["open", "met", "missed"]

_COUNTED: dict[type, Countable] = {
    said.Hugged: "hugs",
    said.Shattered: "shatters",
    said.PulledUp: "pull_ups",
    said.MugShared: "mugs",
    said.ShellLoaded: "heart_shells",
    said.Heartburst: "heartbursts",
    said.Unwrapped: "unwraps",
    HeroDowned: "freezes",
}


def note(world: CoopWorld, event: object) -> None:
    """Only what happens in a wave counts, since a grace period would be time to farm it."""
    challenge = world.state.level.challenge
    if challenge and not world.in_grace and _counts_as(world, event) == challenge.count:
        world.state.challenge_count += 1


def count(world: CoopWorld, challenge: Challenge) -> int:
    if challenge.count == "pets":
        return len(world.state.pets)
    if challenge.count == "courtyards":
        return sum(yard.closed and bool(yard.rooms) for yard in world.layout.courtyards)
    return world.state.challenge_count


def standing(world: CoopWorld, challenge: Challenge) -> Standing:
    """As things are now. It is earned only if it stands met when the level is won."""
    so_far = count(world, challenge)
    if challenge.at_most is not None and so_far > challenge.at_most:
        return "missed"
    return "met" if so_far >= challenge.at_least else "open"


def is_earned(world: CoopWorld) -> bool:
    challenge, won = world.state.level.challenge, world.state.outcome == "won"
    return won and challenge is not None and standing(world, challenge) == "met"


def _counts_as(world: CoopWorld, event: object) -> Countable | None:
    if not isinstance(event, EnemyHit):
        return _COUNTED.get(type(event))
    if event.cause == "giant":
        return "bowled"
    return "toy_hits" if event.cause in world.content.toys else None
