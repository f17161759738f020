"""How far the couple has come: each level's hearts and the Endless record, in campaign.toml."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated

from annotated_types import Interval

from snowcastle.rules.coop import challenges, waves
from snowcastle.rules.coop.state import CoopState
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.engine.game import Difficulty
from snowcastle.storage.codec import ANY_CASE
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.files import mention_unknown
from snowcastle.storage.formats import Format
from snowcastle.storage.levels import BUNDLED, CAMPAIGN, ENDLESS, offers_in
from snowcastle.storage.migrations.campaign import campaign_to_2
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile

MOST_HEARTS = 3

Hearts = Annotated[int, Interval(ge=0, le=MOST_HEARTS)]
Waves = Annotated[int, Interval(ge=0, le=1_000_000)]


@dataclass(frozen=True)
class Campaign:
    difficulty: Annotated[Difficulty, ANY_CASE] = "normal"
    """The one that was chosen last."""
    hearts: dict[str, dict[Difficulty, Hearts]] = field(default_factory=dict)
    """The most that each level has given."""
    endless_waves: dict[Difficulty, Waves] = field(default_factory=dict)
    """The most waves that were beaten in one run, before any retry."""
    day: str = ""
    day_waves: dict[Difficulty, Waves] = field(default_factory=dict)
    """The same, for the latest seed of the day that was played."""
    challenges: tuple[str, ...] = ()
    """The levels whose challenge has been met."""
    opened: tuple[str, ...] = ()
    """Levels that are open although the one before them may not have been won."""

    def best_hearts(self, level: str) -> int:
        return max(self.hearts.get(level, {}).values(), default=0)

    @property
    def total_hearts(self) -> int:
        return sum(map(self.best_hearts, CAMPAIGN))

    def is_open(self, level: str) -> bool:
        """The first is, and each one after a level that was won on any difficulty."""
        place = BUNDLED.index(level)
        reached = any(map(self.best_hearts, BUNDLED[place - 1 : place + 1]))
        return place == 0 or reached or level in self.opened

    @property
    def open_levels(self) -> list[str]:
        """Of the campaign, in its order."""
        return list(filter(self.is_open, CAMPAIGN))

    @property
    def won_levels(self) -> list[str]:
        return list(filter(self.best_hearts, CAMPAIGN))

    @property
    def offers(self) -> tuple[str, ...]:
        """All that the open levels offer."""
        return tuple(offers_in(self.open_levels))

    @property
    def next_level(self) -> str:
        return next((level for level in CAMPAIGN if not self.best_hearts(level)), ENDLESS)

    def with_hearts(self, level: str, difficulty: Difficulty, hearts: int) -> "Campaign":
        best = _raised(self.hearts.get(level, {}), difficulty, hearts)
        return replace(self, hearts=self.hearts | {level: best})

    def with_challenge(self, level: str) -> "Campaign":
        return replace(self, challenges=tuple(dict.fromkeys([*self.challenges, level])))

    def with_endless(
        self, difficulty: Difficulty, beaten: int, day: str | None = None
    ) -> "Campaign":
        raised = replace(self, endless_waves=_raised(self.endless_waves, difficulty, beaten))
        if day is None or day < self.day:
            return raised
        return replace(raised, day=day, day_waves=_raised(self.waves_on(day), difficulty, beaten))

    def waves_on(self, day: str) -> dict[Difficulty, int]:
        return self.day_waves if day == self.day else {}


CAMPAIGN_FORMAT = Format(Campaign, [campaign_to_2])


def campaign_file() -> SafeFile[Campaign]:
    return SafeFile(data_folder() / "campaign.toml", CAMPAIGN_FORMAT)


def load_campaign() -> Campaign:
    campaign = campaign_file().load() or Campaign()
    mention_unknown(
        campaign_file().path,
        "level",
        [*campaign.hearts, *campaign.challenges, *campaign.opened],
        BUNDLED,
    )
    return campaign


def update_campaign(change: Callable[[Campaign], Campaign]) -> Campaign:
    return campaign_file().update(lambda stored: change(stored or Campaign()))


def waves_beaten(state: CoopState) -> int:
    return state.schedule.waves_started - len(state.schedule.running)


def record_result(state: CoopState) -> None:
    """Keeps whatever is a new best, so it may be called again, and at any point of a run."""
    difficulty = state.easiest or state.difficulty
    if state.level_id == ENDLESS and not state.retries and (beaten := waves_beaten(state)):
        update_campaign(lambda campaign: campaign.with_endless(difficulty, beaten, state.day))
    elif state.level_id in CAMPAIGN and state.outcome == "won":
        world = CoopWorld(load_content(), state)
        if challenges.is_earned(world):
            update_campaign(lambda campaign: campaign.with_challenge(state.level_id))
        hearts = waves.hearts(world)
        update_campaign(lambda campaign: campaign.with_hearts(state.level_id, difficulty, hearts))


def _raised(
    records: dict[Difficulty, int], difficulty: Difficulty, result: int
) -> dict[Difficulty, int]:
    return records | {difficulty: max(result, records.get(difficulty, 0))}
