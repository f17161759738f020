"""Mending what is damaged, and rebuilding what has fallen from its rubble."""

import math
from collections.abc import Iterator
from functools import partial

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import StructureDestroyed
from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import CELL, Box, cell_at
from snowcastle.rules.coop import economy, love
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.castle.layout import corner_of
from snowcastle.rules.coop.messages import Rebuilt, RepairAll, Repaired
from snowcastle.rules.coop.state import Rubble, Tower
from snowcastle.rules.coop.use.effort import add_effort
from snowcastle.rules.coop.use.option import WHOLE, UseOption, structure_option
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


def leave_rubble(world: CoopWorld, fall: StructureDestroyed) -> None:
    state, kind = world.state, world.content.shop.buildings.get(fall.kind)
    if kind and kind.group:
        tower = state.towers.get(fall.id)
        upgrades = tower and Tower(tower.aim, tower.automatic, tower.perch, branch=tower.branch)
        state.rubble[fall.id] = Rubble(fall.kind, fall.x, fall.y, world.now, tower=upgrades)
        world.arena.layout_version += 1
    pieces.forget(world, fall.id)
    for tower_id, tower in state.towers.items():
        if tower.perch == fall.id and (base := state.arena.structures.get(tower_id)):
            combat.hurt_structure(world.arena, base, base.health)


def repair_cost(world: CoopWorld) -> int:
    """The snow that would mend and rebuild everything."""
    kinds, state = world.content.shop.buildings, world.state
    mending = sum(_snow_to_mend(world, each) for each in state.arena.structures.values())
    return mending + sum(kinds[heap.kind].rebuild_snow for heap in state.rubble.values())


def repair_all_refusal(world: CoopWorld, command: RepairAll) -> Refusal | None:
    if not world.in_grace:
        return economy.ONLY_IN_GRACE
    if not repair_cost(world):
        return refuse("nothing_damaged")
    kinds, state = world.content.shop.buildings, world.state
    needs = [kinds[state.rubble[heaps[0]].kind].rebuild_snow for heaps in _heaps(world)]
    needs += [1 for each in state.arena.structures.values() if _snow_to_mend(world, each)]
    return economy.price_refusal(world, command.seat, 0, min(needs))


def repair_all(world: CoopWorld, command: RepairAll) -> None:
    """As far as the snow goes: the rubble, then the keep, then the rest."""
    state, seat = world.state, command.seat
    for heaps in _heaps(world):
        for heap_id in heaps:
            cost = world.content.shop.buildings[state.rubble[heap_id].kind].rebuild_snow
            if cost > economy.snow_at_hand(world, seat):
                break
            _rebuild(world, seat, heap_id)
    for structure in state.arena.structures.values():
        mend(world, seat, structure, economy.snow_at_hand(world, seat))


def mend(world: CoopWorld, seat: int, structure: Structure, most_snow: int) -> None:
    if snow := min(most_snow, _snow_to_mend(world, structure)):
        economy.spend_snow(world, seat, snow)
        before = structure.health
        mended = before + snow * world.rules.work.health_per_snow
        structure.health = min(structure.max_health, mended)
        world.report_event(Repaired(seat, structure.id, structure.health - before))


def use_options(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    snow = economy.snow_at_hand(world, hero.seat)
    for heap_id, heap in world.state.rubble.items():
        kind = world.content.shop.buildings[heap.kind]
        spot = rubble_box(world, heap).nearest(hero.x, hero.y)
        in_reach = math.dist(spot, (hero.x, hero.y)) <= world.rules.work.reach
        if in_reach and snow >= kind.rebuild_snow and can_rebuild(world, heap_id):
            act = partial(_work_on_rubble, world, hero, heap_id)
            yield UseOption(
                "rebuild", heap.x, heap.y, act, heap_id, heap.progress, True, urgency=2, edge=spot
            )
    for each in near:
        if snow and 0 < each.health < each.max_health and _is_worth_mending(world, each):
            act, health = partial(_work_on_damage, world, hero, each), each.health / each.max_health
            yield structure_option("repair", hero, each, act, health, held=True, urgency=-1)


def rubble_box(world: CoopWorld, heap: Rubble) -> Box:
    half = world.content.shop.buildings[heap.kind].size * CELL / 2
    return Box(heap.x, heap.y, heap.x, heap.y).grown(half)


def can_rebuild(world: CoopWorld, heap_id: int) -> bool:
    """A tower waits for its turret."""
    heap = world.state.rubble[heap_id]
    return world.layout.heaps[world.layout.cells_of(heap)[0]][0] == heap_id


def _heaps(world: CoopWorld) -> list[list[int]]:
    return [list(each) for each in dict.fromkeys(map(tuple, world.layout.heaps.values()))]


def _work_on_damage(world: CoopWorld, hero: Hero, structure: Structure, seconds: float) -> None:
    work, pace = world.rules.work, 1 + world.modifier(hero.seat, "patching")
    if add_effort(world, hero, seconds * pace * work.repair_per_second / work.health_per_snow):
        mend(world, hero.seat, structure, 1)


def _work_on_rubble(world: CoopWorld, hero: Hero, heap_id: int, seconds: float) -> None:
    heap, pace = world.state.rubble[heap_id], 1 + world.modifier(hero.seat, "patching")
    heap.progress += seconds * pace / world.content.shop.buildings[heap.kind].rebuild_seconds
    if heap.progress >= WHOLE:
        partner = world.partner(hero.seat)
        helped = world.state.players[partner.seat].task == "rebuild"
        if helped and partner.distance_to(hero) <= world.rules.together.near:
            love.fill(world, "rebuild")
        _rebuild(world, hero.seat, heap_id)


def _rebuild(world: CoopWorld, seat: int, heap_id: int) -> None:
    heap = world.state.rubble.pop(heap_id)
    kind = world.content.shop.buildings[heap.kind]
    economy.spend_snow(world, seat, kind.rebuild_snow)
    if (squatter := world.building_at(cell_at(heap.x, heap.y))) and not (
        world.kind_of(squatter).group
    ):
        pieces.remove(world, squatter)
    piece = pieces.place(world, heap.kind, corner_of(kind, heap), heap_id)
    piece.built_at = world.now
    if not world.in_grace:
        piece.health *= world.rules.castle.patched_health
    if heap.tower and (tower := world.state.towers.get(heap_id)):
        tower.automatic, tower.branch = heap.tower.automatic, heap.tower.branch
    world.report_event(Rebuilt(seat, piece.id, piece.kind, piece.x, piece.y))


def _is_worth_mending(world: CoopWorld, structure: Structure) -> bool:
    kind = world.content.shop.buildings.get(structure.kind)
    return kind is None or kind.group is not None


def _snow_to_mend(world: CoopWorld, structure: Structure) -> int:
    missing = (structure.max_health - structure.health) * _is_worth_mending(world, structure)
    return math.ceil(missing / world.rules.work.health_per_snow)
