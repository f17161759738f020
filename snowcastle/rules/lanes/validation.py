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
        "structure": {"hearth"},
        "ammunition": content.items.ammunition,
    }


def clamp(content: LanesContent, state: LanesState) -> None:
    """Brings within today's limits what other numbers allowed."""
    items = content.items
    for team in state.teams:
        team.tomes = {name: min(level, content.tomes.levels) for name, level in team.tomes.items()}
    for kit in (player.kit for player in state.players):
        kit.weapon = min(kit.weapon, len(items.weapons) - 1)
        kit.armour = min(kit.armour, len(items.armour) - 1)


def findings(content: LanesContent, state: LanesState) -> Iterator[tuple[str, bool]]:
    """Each part of the state, and whether it is possible. A check may rely on those before it."""
    for seat, player in enumerate(state.players):
        yield "team", player.seat == seat and 0 <= player.team < len(state.teams)
        yield "hero", seat in state.teams[player.team].arena.heroes
        yield "gold or kit", min(player.gold, player.kit.weapon, player.kit.armour) >= 0
    for team in state.teams:
        yield "hearth", team.arena.goal in team.arena.structures
