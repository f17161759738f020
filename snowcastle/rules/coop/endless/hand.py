"""Deals the towers and rooms that a run starts with."""

from collections.abc import Collection

from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.engine.dice import Dice


def deal(
    content: CoopContent, offers: Collection[str] | None, seed: int
) -> tuple[list[str], list[str]]:
    """The hand, and the rest."""
    rules, dice = content.rules.endless, Dice(seed).fork().fork()
    hand, rest = list[str](), list[str]()
    for group, count in rules.hand.items():
        deck = dice.shuffled(
            [
                name
                for name, kind in content.shop.buildings.items()
                if kind.group == group and (offers is None or name in offers)
            ]
        )
        staple = next((name for name in deck if name in rules.staples), None)
        deck.sort(key=lambda name: name != staple)
        hand += deck[:count]
        rest += deck[count:]
    return hand, rest
