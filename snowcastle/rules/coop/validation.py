"""Fits a loaded run to today's content, and finds what no run of any version could hold."""

from collections.abc import Iterator

from snowcastle.rules.content_names import Tables
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.state import SEATS, CoopState, Progress


def content_names(content: CoopContent) -> Tables:
    shop = content.shop
    return {
        "enemy": content.enemies,
        "weapon": content.arena.weapons,
        "snowball": {*content.arena.weapons, *content.enemies},
        "structure": {*shop.buildings, "keep"},
        "item": {*shop.buildings, *shop.weapons, *shop.pets, "keep", "shovel", "auto_cannon"},
        "keep stage": shop.keep,
        "shovel": shop.shovels,
        "pet": shop.pets,
        "gift": content.perks,
        "map": content.maps,
    }


def clamp(content: CoopContent, state: CoopState) -> None:
    """Brings within today's limits what other numbers allowed."""
    for progress in _with_checkpoint(state):
        for cannon in progress.cannons.values():
            cannon.shells = min(cannon.shells, content.rules.cannons.most_shells)


def findings(content: CoopContent, state: CoopState) -> Iterator[tuple[str, bool]]:
    """Each part of the state, and whether it is possible. A check may rely on those before it."""
    approaches = content.maps[state.level.map].approaches | state.level.approaches
    planned = (
        group.approach
        for wave in state.level.waves
        for subwave in wave.subwaves
        for group in subwave.groups
    )
    yield "approach", set(planned) <= {*approaches, None}
    for progress in _with_checkpoint(state):
        yield "players", set(progress.players) == set(progress.arena.heroes) == set(SEATS)
        yield "coins or snow", min(progress.coins, progress.snow) >= 0
        yield "keep", progress.arena.goal in progress.arena.structures
        waves = [running.wave for running in progress.schedule.running]
        for wave in filter(None, [*waves, progress.upcoming]):
            tags = {group.tag for subwave in wave.subwaves for group in subwave.groups}
            yield "approach", tags <= approaches.keys()


def _with_checkpoint(state: CoopState) -> list[Progress]:
    return [state, state.checkpoint] if state.checkpoint else [state]
