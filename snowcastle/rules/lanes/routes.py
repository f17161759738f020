"""Where the enemies of one group of a wave come out, and who sent them."""

from typing import NamedTuple


class Route(NamedTuple):
    team: int
    lane: int
    sender: int | None
    """None for the free enemies."""

    @property
    def key(self) -> str:
        """The wave schedule hands this back with each spawn, and saved matches hold it."""
        return f"{self.team}:{self.lane}:{'' if self.sender is None else self.sender}"


def routes_by_key(teams: int, lanes: int) -> dict[str, Route]:
    routes = (
        Route(team, lane, sender)
        for team in range(teams)
        for lane in range(lanes)
        for sender in (None, *range(teams))
    )
    return {route.key: route for route in routes}
