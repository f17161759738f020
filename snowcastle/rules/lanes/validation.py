"""Fits a loaded match to today's content, and finds what no match of any version could hold."""

from collections.abc import Iterator

from snowcastle.rules.content_names import Tables
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.state import LanesState


def content_names(content: LanesContent) -> Tables:
    arena = content.arena
    return {
        "enemy": arena.enemies,
        "weapon": arena.weapons,
        "snowball": {*arena.weapons, *arena.enemies},
        "structure": {"hearth", *content.strip.stalls},
        "mittens": content.items.mittens,
        "armour": content.items.armour,
        "blow": content.blows.kinds,
        "creep or blow": {*content.creeps, *content.blows.kinds},
        "ammunition": content.items.ammunition,
    }


def clamp(content: LanesContent, state: LanesState) -> None:
    """Brings within today's limits what other numbers allowed."""
    for team in state.teams:
        team.tomes = {name: min(level, content.tomes.levels) for name, level in team.tomes.items()}
    for player in state.players:
        player.handicap = min(player.handicap, content.rules.handicap.levels)


def findings(content: LanesContent, state: LanesState) -> Iterator[tuple[str, bool]]:
    """Each part of the state, and whether it is possible. A check may rely on those before it."""
    for seat, player in enumerate(state.players):
        yield "team", player.seat == seat and 0 <= player.team < len(state.teams)
        yield "hero", seat in state.teams[player.team].arena.heroes
        yield "gold", player.gold >= 0
        yield "weapon", player.kit.weapon in content.items.weapons
    for team in state.teams:
        yield "hearth", team.arena.goal in team.arena.structures
        yield "market", team.stalls.keys() == content.strip.stalls.keys()
        yield (
            "army",
            all(kind in content.creeps and count >= 0 for kind, count in team.army.items()),
        )
        lanes = (*team.aims.values(), *team.marching_aims.values())
        lanes += tuple(hazard.lane or 0 for hazard in team.hazards)
        yield "lane", all(0 <= lane < len(content.strip.lanes) for lane in lanes)
