"""The Energized Grid: every few waves, some empty ground near the road is charged for good."""

from snowcastle.rules.defender.hexes import hexes_within
from snowcastle.rules.defender.messages import TilesEnergized
from snowcastle.rules.defender.world import DefenderWorld


def after_wave(world: DefenderWorld, wave: int) -> None:
    energy, state = world.rules.energy, world.state
    if wave % energy.every_waves:
        return
    near = {at for tile in state.tiles[1:] for at in hexes_within(energy.reach, tile.at)}
    grass = sorted(near.difference(world.board.index, world.patches, state.energized))
    count = state.energy_dice.whole(*energy.tiles)
    if chosen := state.energy_dice.shuffled(grass)[:count]:
        state.energized += chosen
        world.events.append(TilesEnergized(tuple(chosen)))
