"""What there is to say about each stop of the campaign map."""

from dataclasses import dataclass

from snowcastle.rules.coop.level import Level
from snowcastle.storage.campaign import Campaign
from snowcastle.storage.levels import BUNDLED, load_level
from snowcastle.storage.postcards import postcard_paths
from snowcastle.ui.coop.campaign.road import Stop, stops
from snowcastle.ui.coop.words import counted

ALBUM, OWN = "album", "own"


@dataclass(frozen=True)
class Place:
    stop: Stop
    title: str
    line: str
    detail: str = ""
    verb: str = "Play"
    is_open: bool = True
    twist: str = ""

    @property
    def name(self) -> str:
        return self.stop.name


def places(campaign: Campaign) -> list[Place]:
    return [_place(stop, campaign) for stop in stops()]


def length_of(level: Level) -> str:
    return "No last wave" if level.endless else counted(len(level.waves), "wave")


def _place(stop: Stop, campaign: Campaign) -> Place:
    if stop.name == ALBUM:
        line = "A postcard of every castle that you have built together."
        return Place(stop, "Album", line, counted(len(postcard_paths()), "postcard"), "Open")
    if stop.name == OWN:
        return Place(
            stop, "Your levels", "Levels that you wrote, or that a friend sent you.", verb="Open"
        )
    level = load_level(stop.name)
    if campaign.is_open(stop.name):
        return Place(stop, level.name, level.intro, length_of(level), twist=level.twist)
    before = load_level(BUNDLED[BUNDLED.index(stop.name) - 1])
    line = f"The road is snowed in. Win {before.name} to clear it."
    return Place(stop, level.name, line, is_open=False)
