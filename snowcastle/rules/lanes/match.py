"""A match's content, state and arenas: what every rule of Lane Wars works on."""

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.lanes.content import LanesContent, TomeEffect
from snowcastle.rules.lanes.routes import routes_by_key
from snowcastle.rules.lanes.state import LanesState, Player, Team


class Match:
    def __init__(self, content: LanesContent, state: LanesState) -> None:
        self.content = content
        self.state = state
        terrain = content.strip.terrain()
        self.arenas = [Arena(content.arena, terrain, team.arena) for team in state.teams]
        """By team."""
        self.routes = routes_by_key(len(state.teams), len(content.strip.lanes))
        self.events: list[object] = []
        """What has happened so far in this tick."""

    @property
    def is_decided(self) -> bool:
        """Whether a team has won enough rounds."""
        return any(team.rounds_won >= self.content.rounds_to_win for team in self.state.teams)

    def handicap_factor(self, player: Player) -> float:
        return 1 + self.content.rules.handicap.gain * player.handicap

    def tome_factor(self, team: Team, tome: TomeEffect, levels_ahead: int = 0) -> float:
        return 1 + self.content.tomes.kinds[tome].gain * (team.tomes.get(tome, 0) + levels_ahead)
