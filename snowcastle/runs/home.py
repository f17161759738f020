"""Puts a day or a night at Home together from what the couple has stored."""

from snowcastle.i18n import tr
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.home.day import HomeByDay
from snowcastle.rules.coop.home.nights import new_night
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.run import Run
from snowcastle.storage import notices
from snowcastle.storage.campaign import Campaign, load_campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.home import load_home
from snowcastle.storage.levels import CAMPAIGN, enemies_in


def day_at_home() -> HomeByDay:
    home, campaign = load_home(), load_campaign()
    allowance = home.allowance(campaign)
    day = HomeByDay(load_content(), home.castle, home.decorations, campaign.offers, allowance)
    if day.left_out:
        notices.post_once(tr("Some pieces of Home cannot stand, so their coins are in the purse."))
    return day


def night_at_home(night: int, difficulty: Difficulty, seed: int) -> Run[CoopGame]:
    castle, campaign = load_home().castle, load_campaign()
    met = enemies_met(campaign)
    return Run(new_night(load_content(), night, castle, campaign.offers, met, difficulty, seed))


def enemies_met(campaign: Campaign) -> list[str]:
    """Home spoils no surprise: its visitors are those of the first level and of any won."""
    return enemies_in([CAMPAIGN[0], *campaign.won_levels])
