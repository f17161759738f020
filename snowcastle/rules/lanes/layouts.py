"""N teams of M players: which layouts there are, and a new match in one."""

from snowcastle.rules.arena.state import ArenaState, Structure
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.schedule import WaveSchedule
from snowcastle.rules.lanes import respawning, warm_up
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import LanesState, Player, Team

Layout = tuple[int, int]
"""How many teams, and how many players in each."""

_HEARTH_ID = 0


def legal_layouts(content: LanesContent) -> list[Layout]:
    limits = content.rules.layouts
    return [
        (teams, size)
        for teams in range(2, len(limits.team_names) + 1)
        for size in range(1, limits.most_members + 1)
        if teams * size <= limits.most_seats
    ]


def layout_fault(content: LanesContent, layout: Layout, people: int = 0) -> str | None:
    limits, (teams, size) = content.rules.layouts, layout
    if layout not in legal_layouts(content):
        return (
            f"Lane Wars takes 2 to {len(limits.team_names)} teams of 1 to {limits.most_members},"
            f" with {limits.most_seats} players at most, not {teams}x{size}."
        )
    if people > (room := min(limits.most_people, teams * size)):
        return f"{teams}x{size} has room for {room} people, not {people}."
    return None


def new_state(content: LanesContent, layout: Layout, people: int, seed: int) -> LanesState:
    """People take the first seats. With none, the warm-up ends on the first tick."""
    teams, size = layout
    dice = Dice(seed)
    state = LanesState(
        seed=seed,
        dice=dice,
        schedule=WaveSchedule(dice.fork()),
        teams=[_new_team(content, number, size, dice.fork()) for number in range(teams)],
        players=[
            Player(seat=seat, team=seat % teams, person=seat < people)
            for seat in range(teams * size)
        ],
        warm_up_ends_at=content.rules.warm_up.seconds if people else 0.0,
    )
    match = Match(content, state)
    for player in state.players:
        at = respawning.respawn_point(match, player)
        match.arenas[player.team].add_hero(player.seat, at, content.items.weapons[0].weapon)
        respawning.respawn(match, player)
    if people:
        warm_up.set_out_dummies(match)
    return state


def _new_team(content: LanesContent, number: int, size: int, dice: Dice) -> Team:
    box, health = content.strip.hearth, content.rules.hearth_health * size
    hearth = Structure(
        id=_HEARTH_ID,
        kind="hearth",
        x=(box.left + box.right) / 2,
        y=(box.top + box.bottom) / 2,
        half_width=(box.right - box.left) / 2,
        half_depth=(box.bottom - box.top) / 2,
        health=health,
        max_health=health,
    )
    return Team(
        number=number, arena=ArenaState(dice, structures={hearth.id: hearth}, goal=hearth.id)
    )
