"""The state in which a run begins: the castle, its first road, the ore and the terrain."""

from collections.abc import Mapping

from snowcastle.rules.defender import terrain
from snowcastle.rules.defender.bonuses import added
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import CASTLE, Hex, hexes_within, opposite
from snowcastle.rules.defender.shapes import CASTLE_EDGE
from snowcastle.rules.defender.state import CASTLE_PIECE, DefenderState, Mode, Patch, Tile
from snowcastle.rules.engine import Dice, WaveSchedule
from snowcastle.rules.engine.game import Difficulty


def new_state(
    content: Content,
    mode: Mode,
    seed: int,
    difficulty: Difficulty = "normal",
    lab: Mapping[str, int] | None = None,
    objective: str | None = None,
    rank: int = 0,
) -> DefenderState:
    """Without an objective, a Continuous run takes the first in the table."""
    levels = {
        name: min(level, upgrade.max_level)
        for name, upgrade in content.for_sale.items()
        if (level := (lab or {}).get(name, 0)) > 0
    }
    dice = Dice(seed)
    tiles, road_end = _first_road(content, dice)
    lives = content.rules.difficulties[difficulty].lives
    lives += round(added("lives", content.lab, levels))
    lives += round(sum(each.effects.get("lives", 0) for each in content.ranks[: rank + 1]))
    road = [tile.at for tile in tiles]
    patches = _scatter_ore(content, dice, road, road_end)
    continuous = mode == "continuous"
    return DefenderState(
        mode=mode,
        seed=seed,
        difficulty=difficulty,
        tiles=tiles,
        patches=patches,
        terrain=terrain.generate(
            content, seed, road, road_end, [patch.at for patch in patches], continuous
        ),
        rank=rank,
        dice=dice.fork(),
        energy_dice=dice.fork(),
        schedule=WaveSchedule(dice.fork()),
        phase="fight" if continuous else "build",
        lives=lives,
        max_lives=lives,
        gold=content.rules.starting_gold + round(added("starting_gold", content.lab, levels)),
        enemy_names=list(content.enemies),
        objective=(objective or next(iter(content.objectives))) if continuous else None,
        lab=levels,
        next_spawn_seconds=content.rules.continuous.first_interval,
    )


def _first_road(content: Content, dice: Dice) -> tuple[list[Tile], Hex]:
    """Also returns the empty hex that the road runs into."""
    tiles = [Tile(CASTLE, CASTLE_PIECE, (CASTLE_EDGE,))]
    way_out = CASTLE_EDGE
    for _ in range(content.rules.starting_tiles):
        at, way_in = tiles[-1].at.neighbour(way_out), opposite(way_out)
        piece = dice.pick(content.rules.starting_pieces)
        edges = dice.pick([edges for edges in content.pieces[piece].layouts if way_in in edges])
        tiles.append(Tile(at, piece, edges))
        way_out = sum(edges) - way_in
    return tiles, tiles[-1].at.neighbour(way_out)


def _scatter_ore(content: Content, dice: Dice, taken: list[Hex], road_end: Hex) -> list[Patch]:
    """The first patch of all lies at the road's end, so that every run has one within reach."""
    patches: list[Patch] = []
    inner_ring = 0
    for zone in content.rules.zones:
        band = [at for at in hexes_within(zone.last_ring) if at.ring > inner_ring]
        spots = dice.shuffled([at for at in band if at not in taken and at != road_end])
        if not patches:
            spots.append(road_end)
        for ore, count in zone.patches.items():
            patches += [Patch(spots.pop(), ore) for _ in range(count)]
        inner_ring = zone.last_ring
    return patches
