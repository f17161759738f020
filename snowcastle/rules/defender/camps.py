"""Goblin Camps: a burst every wave, and in time a war camp that raids and feeds the sieges."""

from snowcastle.rules.defender.enemies import Spawn
from snowcastle.rules.defender.messages import CampMatured
from snowcastle.rules.defender.state import Origin, Tile
from snowcastle.rules.defender.world import DefenderWorld


def standing(world: DefenderWorld) -> list[Tile]:
    return [tile for tile in world.state.tiles if (piece := world.piece_at(tile.at)) and piece.camp]


def is_war_camp(world: DefenderWorld, tile: Tile) -> bool:
    return tile.bursts >= world.rules.war_camp.after_bursts


def siege_health(world: DefenderWorld) -> float:
    """What the war camps multiply the health of a siege's enemies by."""
    war_camps = sum(is_war_camp(world, tile) for tile in world.state.tiles)
    return 1 + world.rules.war_camp.siege_health * war_camps


def spawns(world: DefenderWorld, wave: int, siege_strength: float) -> list[Spawn]:
    burst, war = world.rules.camp, world.rules.war_camp
    found = []
    for tile in standing(world):
        found.append(Spawn(burst.enemy, burst.size(wave), Origin("camp", tile.at), burst.gaps))
        if is_war_camp(world, tile):
            origin = Origin("raid", tile.at, strength=siege_strength**war.growth)
            found.append(Spawn(war.raid.enemy, war.raid.size(wave), origin, war.raid.gaps))
    return found


def grow(world: DefenderWorld) -> None:
    for tile in standing(world):
        tile.bursts += 1
        if tile.bursts == world.rules.war_camp.after_bursts:
            world.events.append(CampMatured(tile.at))
