"""Weighs a team's next wave against its weapons, so that people know when to stop investing."""

import math
from dataclasses import dataclass

from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.lanes import hero_stats, queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team

Counts = tuple[tuple[str, int], ...]

# By the share of the time between waves that must be spent throwing, with never a miss.
# What is left goes on walking and shopping.
_VERDICTS = (
    (0.35, "Easy", colours.LIME),
    (0.6, "Fair", colours.CREAM),
    (0.85, "Tough", colours.AMBER),
    (math.inf, "Gear up!", colours.CORAL),
)


@dataclass(frozen=True)
class Forecast:
    enemies: Counts
    share: float
    verdict: str
    ink: Colour
    only: str | None
    """The enemy's title, when the whole wave is of one kind."""

    @property
    def size(self) -> str:
        count = sum(count for _, count in self.enemies)
        return f"{count} creep{'s' * (count != 1)}"


def forecast_for(game: LanesGame, team: Team) -> Forecast:
    wave = queries.incoming(game, team)
    firepower = sum(hero_stats.firepower(game, member) for member in game.state.members(team))
    share = wave.health / firepower / game.content.rules.waves.every_seconds
    verdict, ink = next((verdict, ink) for most, verdict, ink in _VERDICTS if share < most)
    as_on_sale = tuple((kind, wave.enemies.get(kind, 0)) for kind in game.content.creeps)
    kinds = [kind for kind, count in as_on_sale if count]
    only = game.content.creeps[kinds[0]].title if len(kinds) == 1 else None
    return Forecast(as_on_sale, share, verdict, ink, only)
