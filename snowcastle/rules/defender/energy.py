"""The Energized Grid: every few waves, some empty ground is charged for good."""

from snowcastle.rules.defender.hexes import Hex, neighbours
from snowcastle.rules.defender.messages import TilesEnergized
from snowcastle.rules.defender.world import DefenderWorld


def after_wave(world: DefenderWorld, wave: int) -> None:
    """Each spike lands a step further from the road than the last, up to a limit."""
    energy, state = world.rules.energy, world.state
    if wave % energy.every_waves:
        return
    reach = min(energy.furthest_reach, energy.reach + wave // energy.every_waves - 1)
    bands = _bands_around_road(world, reach)
    taken = (world.board.index, world.patches, world.terrain, state.energized)
    grass = sorted(set().union(*bands[-2:]).difference(*taken))
    count = state.energy_dice.whole(*energy.tiles)
    if chosen := state.energy_dice.shuffled(grass)[:count]:
        state.energized += chosen
        world.events.append(TilesEnergized(tuple(chosen)))


def _bands_around_road(world: DefenderWorld, reach: int) -> list[set[Hex]]:
    """The hexes that are no steps from the road, one step, and so on."""
    bands = [{tile.at for tile in world.state.tiles[1:]}]
    for _ in range(reach):
        beside = {near for at in bands[-1] for near in neighbours(at)}
        bands.append(beside.difference(*bands[-2:]))
    return bands
