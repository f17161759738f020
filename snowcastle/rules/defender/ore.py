"""Mining, and the ore that a run carries out."""

from snowcastle.rules.defender import bonuses
from snowcastle.rules.defender.content import ORES, Content, Ore
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.messages import OreGained
from snowcastle.rules.defender.state import DefenderState, Tile
from snowcastle.rules.defender.world import DefenderWorld, ticks


def gain(world: DefenderWorld, ore: Ore, amount: int, place: Point) -> None:
    world.state.ore[ore] += amount
    world.state.tally.ore += amount
    world.events.append(OreGained(ore, amount, place))


def long_branches(world: DefenderWorld) -> int:
    return world.board.count_branches(world.rules.mines.branch_tiles)


def haul(world: DefenderWorld) -> int:
    """What one mine yields each time."""
    mines = world.rules.mines
    risky = long_branches(world) >= mines.branches
    added = world.difficulty.mine_bonus + round(world.total("mine_haul"))
    return mines.haul + added + mines.branch_bonus * risky


def collect_due(world: DefenderWorld) -> None:
    for tile in _mines(world):
        if tile.mine_due is not None and tile.mine_due <= world.state.tick:
            tile.mine_due += ticks(world.rules.mines.seconds)
            _collect(world, tile)


def collect_all(world: DefenderWorld) -> None:
    for tile in _mines(world):
        _collect(world, tile)


def siege_bonus(
    content: Content, state: DefenderState, survived: int | None = None
) -> dict[Ore, int]:
    """What the sieges so far add to an escape, or what that many would.

    A relic counts only for those that began after it was taken, when it was still a bet.
    """
    count = state.sieges.survived if survived is None else survived
    factor = bonuses.factor("siege_bonus", bonuses.run_effects(content, state))
    taken, total = state.sieges.begun_before.items(), 0.0
    for number in range(1, count + 1):
        late = [content.relics[name].effects for name, begun in taken if begun >= number]
        total += number * factor / bonuses.factor("siege_bonus", late)
    return dict.fromkeys(ORES, round(content.rules.sieges.bonus * total))


def payout(content: Content, state: DefenderState) -> dict[Ore, int]:
    """What the run banks: as it ended, or as it would if the player left now."""
    if state.outcome == "lost":
        kept = content.rules.difficulties[state.difficulty].kept_on_death
        return {ore: int(state.ore[ore] * kept) for ore in ORES}
    met = state.objective if state.objective_met else None
    reward = content.objectives[met].reward if met else {}
    bonus = {} if state.sieges.current else siege_bonus(content, state)
    return {ore: state.ore[ore] + reward.get(ore, 0) + bonus.get(ore, 0) for ore in ORES}


def _mines(world: DefenderWorld) -> list[Tile]:
    return [tile for at in world.patches if (tile := world.board.tile(at)) and tile.has_mine]


def _collect(world: DefenderWorld, tile: Tile) -> None:
    gain(world, world.patches[tile.at], haul(world), tile.at.centre)
