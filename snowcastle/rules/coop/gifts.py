"""The gifts that the players pick for each other, and their own rules at work."""

from collections.abc import Iterator
from typing import cast

from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.messages import GiftGiven, GiveGift
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


def offer(world: CoopWorld) -> None:
    """New choices for both. A gift that nobody picked is not lost: the first choice is given."""
    count = world.rules.gifts_offered + round(world.castle_modifier("extra_gifts"))
    for seat in SEATS:
        player = world.state.players[seat]
        if player.gift_choices:
            give(world, GiveGift(seat, player.gift_choices[0]))
        owned = world.state.players[1 - seat].perks
        fresh = [name for name in world.content.perks if name not in owned]
        player.gift_choices = world.state.dice.shuffled(fresh)[:count]


def refusal(world: CoopWorld, command: GiveGift) -> Refusal | None:
    offered = command.perk in world.state.players[command.seat].gift_choices
    return None if offered else refuse("not_offered")


def give(world: CoopWorld, command: GiveGift) -> None:
    world.state.players[command.seat].gift_choices = []
    world.state.players[1 - command.seat].perks.append(command.perk)
    hero_stats.refit(world, 1 - command.seat)
    world.report_event(GiftGiven(command.seat, command.perk))


def beat(world: CoopWorld) -> None:
    for seat, effect in _effects(world):
        effect.beat(world, seat)


def react(world: CoopWorld, event: object) -> None:
    for seat, effect in _effects(world):
        if isinstance(event, effect.reacts_to):
            effect.react(world, seat, event)


def _effects(world: CoopWorld) -> Iterator[tuple[int, GiftEffect]]:
    perks = world.content.perks
    for seat, player in world.state.players.items():
        for name in player.perks:
            if effect := perks[name].effect:
                yield seat, cast(GiftEffect, effect)
