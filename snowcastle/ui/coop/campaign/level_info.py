"""What there is to say about each stop of the campaign map."""

from dataclasses import dataclass

from snowcastle.i18n import N_, level_text, ngettext, tr
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.level import Level
from snowcastle.storage.campaign import Campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.home import load_home
from snowcastle.storage.levels import BUNDLED, bundled_level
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


def _home(stop: Stop, campaign: Campaign) -> Place:
    home, rates = load_home(), load_content().home.allowance
    line = tr("Your own castle, for good. Build it, decorate it, and defend it for a night.")
    purse = tr("{coins} coins to build with. Each heart adds {heart}, and each new night {night}.")
    purse = purse.format(
        coins=home.allowance(campaign), heart=rates.per_heart, night=rates.per_night
    )
    best = tr("Best: night {number}").format(number=home.best_night) if home.best_night else ""
    return Place(stop, tr("Home"), line, best, N_("Go in"), twist=purse)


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
    if stop.name == HOME:
        return _home(stop, campaign)
    level = bundled_level(stop.name)
    if campaign.is_open(stop.name):
        return Place(
            stop,
            level_text(level.name),
            level_text(level.intro),
            length_of(level),
            twist=level_text(level.twist),
        )
    before = bundled_level(BUNDLED[BUNDLED.index(stop.name) - 1])
    line = tr("The road is snowed in. Win {level} to clear it.").format(
        level=level_text(before.name)
    )
    return Place(stop, level_text(level.name), line, is_open=False)
