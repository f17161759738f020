"""Dice that depend on the seed alone, so that a seed deals the same however it is played."""

from typing import Literal, get_args

from snowcastle.rules.engine import Dice

Purpose = Literal["terrain", "siege", "relic", "deal", "old road"]


def dice_for(seed: int, purpose: Purpose, occasion: int = 0) -> Dice:
    stream = 1 + get_args(Purpose).index(purpose)
    return Dice(seed, rolls=(stream << 40) + (occasion << 20))
