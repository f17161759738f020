"""The forecast of a team's next wave, in words and colours."""

from dataclasses import dataclass

from snowcastle.i18n import N_, ngettext, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.lanes.forecast import Rating, forecast
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team

Counts = tuple[tuple[str, int], ...]

_VERDICTS: dict[Rating, tuple[str, Colour]] = {
    "easy": (N_("Easy"), colours.LIME),
    "fair": (N_("Fair"), colours.CREAM),
    "tough": (N_("Tough"), colours.AMBER),
    "dire": (N_("Gear up!"), colours.CORAL),
}


@dataclass(frozen=True)
class ForecastLabel:
    enemies: Counts
    danger: float
    size: str
    verdict: str
    ink: Colour
    only: str | None
    """The enemy's title, when the whole wave is of one kind."""


def forecast_for(game: LanesGame, team: Team) -> ForecastLabel:
    wave, creeps = forecast(game, team), game.content.creeps
    count, (verdict, ink) = sum(wave.enemies.values()), _VERDICTS[wave.rating]
    return ForecastLabel(
        enemies=tuple((kind, wave.enemies.get(kind, 0)) for kind in creeps),
        danger=round(wave.danger, 2),
        size=ngettext("{count} creep", "{count} creeps", count).format(count=count),
        verdict=tr(verdict),
        ink=ink,
        only=tr(creeps[next(iter(wave.enemies))].title) if len(wave.enemies) == 1 else None,
    )
