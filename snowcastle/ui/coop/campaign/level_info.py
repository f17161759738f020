"""What there is to say about each stop of the campaign map."""

from dataclasses import dataclass

from snowcastle.i18n import N_, level_text, ngettext, tr
from snowcastle.rules.coop.level import Level
from snowcastle.storage.campaign import Campaign
from snowcastle.storage.levels import BUNDLED, load_level
from snowcastle.storage.postcards import postcard_paths
from snowcastle.ui.coop.campaign.road import Stop, stops
from snowcastle.ui.coop.words import count_of_waves

ALBUM, OWN = "album", "own"


@dataclass(frozen=True)
class Place:
    stop: Stop
    title: str
    line: str
    detail: str = ""
    verb: str = N_("Play")
    is_open: bool = True
    twist: str = ""

    @property
    def name(self) -> str:
        return self.stop.name


def places(campaign: Campaign) -> list[Place]:
    return [_place(stop, campaign) for stop in stops()]


def length_of(level: Level) -> str:
    return tr("No last wave") if level.endless else count_of_waves(len(level.waves))


def _place(stop: Stop, campaign: Campaign) -> Place:
    if stop.name == ALBUM:
        line = tr("A postcard of every castle that you have built together.")
        count = len(postcard_paths())
        detail = ngettext("{count} postcard", "{count} postcards", count).format(count=count)
        return Place(stop, tr("Album"), line, detail, N_("Open"))
    if stop.name == OWN:
        return Place(
            stop,
            tr("Your levels"),
            tr("Levels that you wrote, or that a friend sent you."),
            verb=N_("Open"),
        )
    level = load_level(stop.name)
    if campaign.is_open(stop.name):
        return Place(
            stop,
            level_text(level.name),
            level_text(level.intro),
            length_of(level),
            twist=level_text(level.twist),
        )
    before = load_level(BUNDLED[BUNDLED.index(stop.name) - 1])
    line = tr("The road is snowed in. Win {level} to clear it.").format(
        level=level_text(before.name)
    )
    return Place(stop, level_text(level.name), line, is_open=False)
