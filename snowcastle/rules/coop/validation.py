"""Fits a loaded run to today's content, and finds what no run of any version could hold."""

from collections.abc import Iterator

from snowcastle.rules.content_names import Tables
from snowcastle.rules.coop.castle.selling import BRANCH, CLOCKWORK
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.maps import lay_out
from snowcastle.rules.coop.state import SEATS, CoopState, Progress
from snowcastle.rules.coop.toys import siting
from snowcastle.rules.coop.toys.base import STRUCTURE


def content_names(content: CoopContent) -> Tables:
    shop, upgrades = content.shop, content.rules.endless.upgrades
    towers = [kind.tower for kind in shop.buildings.values() if kind.tower]
    return {
        "enemy": content.enemies,
        "weapon": content.arena.weapons,
        "snowball": {*content.arena.weapons, *content.enemies},
        "structure": {*shop.buildings, "keep", STRUCTURE},
        "toy": content.toys,
        "endless upgrade": upgrades,
        "item": {
            *shop.buildings,
            *shop.weapons,
            *shop.pets,
            *upgrades,
            "keep",
            "shovel",
            CLOCKWORK,
            BRANCH,
        },
        "offer": shop.offerable(),
        "job": content.jobs,
        "branch": {name for kind in towers for name in kind.branches},
        "keep stage": shop.keep,
        "shovel": shop.shovels,
        "pet": shop.pets,
        "gift": content.perks,
        "map": content.maps,
        "keepsake": content.home.keepsakes,
    }


def clamp(content: CoopContent, state: CoopState) -> None:
    """Brings within today's limits what other numbers allowed."""
    for progress in _with_checkpoint(state):
        for tower in progress.towers.values():
            tower.shells = min(tower.shells, content.rules.towers.most_shells)


def findings(content: CoopContent, state: CoopState) -> Iterator[tuple[str, bool]]:
    """Each part of the state, and whether it is possible. A check may rely on those before it."""
    try:
        layout = lay_out(content.maps, state.level.map, state.level.terrain)
    except ValueError:
        yield "map", False
        return
    yield "toys", not any(siting.problems(content, state.level, layout.terrain()))
    approaches = layout.approaches | state.level.approaches
    planned = (
        group.approach
        for wave in state.level.waves
        for subwave in wave.subwaves
        for group in subwave.groups
    )
    yield "approach", set(planned) <= {*approaches, None}
    for progress in _with_checkpoint(state):
        yield "players", set(progress.players) == set(progress.arena.heroes) == set(SEATS)
        planned_toys = [(plan.kind, plan.cells) for plan in state.level.toys]
        yield "toys", [(toy.kind, toy.cells) for toy in progress.toys] == planned_toys
        yield "toys", all(set(toy.crew) <= set(SEATS) for toy in progress.toys)
        yield "coins or snow", min(progress.coins, progress.snow) >= 0
        yield "keep", progress.arena.goal in progress.arena.structures
        kinds = content.shop.buildings
        built = {key: kinds.get(each.kind) for key, each in progress.arena.structures.items()}
        armed = {key: kind.tower for key, kind in built.items() if kind and kind.tower}
        yield "towers", progress.towers.keys() == armed.keys()
        branches = ((x.branch, armed[key].branches) for key, x in progress.towers.items())
        yield "towers", all(branch is None or branch in known for branch, known in branches)
        yield "rubble", all(each.kind in kinds for each in progress.rubble.values())
        waves = [running.wave for running in progress.schedule.running]
        waves += [choice.wave for choice in progress.endless.choices or ()]
        yield "plans", set(progress.endless.undealt) <= kinds.keys()
        for wave in filter(None, [*waves, progress.upcoming]):
            tags = {group.tag for subwave in wave.subwaves for group in subwave.groups}
            yield "approach", tags <= approaches.keys()


def _with_checkpoint(state: CoopState) -> list[Progress]:
    return [state, state.checkpoint] if state.checkpoint else [state]
