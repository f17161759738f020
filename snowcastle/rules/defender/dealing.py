"""The rare tiles that are dealt beside the permanent hand."""

import math

from snowcastle.rules.defender.messages import PieceDealt
from snowcastle.rules.defender.seeded_dice import dice_for
from snowcastle.rules.defender.world import DefenderWorld

_ROUNDING = 1e-9


def after_wave(world: DefenderWorld) -> None:
    """A full hand loses its oldest tile, so that unwanted ones never block the deal."""
    state = world.state
    state.deal_progress += _per_wave(world)
    if state.deal_progress >= 1 - _ROUNDING:
        state.deal_progress = max(0, state.deal_progress - 1)
        piece = dice_for(state.seed, "deal", state.tally.waves_cleared).pick(_deck(world))
        state.dealt = [*state.dealt, piece][-world.rules.dealing.hand :]
        world.events.append(PieceDealt(piece))


def waves_to_next(world: DefenderWorld) -> int:
    return max(1, math.ceil((1 - world.state.deal_progress) / _per_wave(world) - _ROUNDING))


def _per_wave(world: DefenderWorld) -> float:
    return world.factor("deal_rate") / world.rules.dealing.every_waves


def _deck(world: DefenderWorld) -> list[str]:
    content, state = world.content, world.state
    locked = {
        piece
        for name, blueprint in content.blueprints.items()
        if name not in state.lab
        for piece in blueprint.pieces
    }
    return [
        name
        for name, piece in content.rare_pieces.items()
        if name not in locked
        for _ in range(1 if name in state.dealt else piece.copies)
    ]
