"""Puts an Endless run together from what the couple has won."""

import dataclasses
from datetime import date

from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.level import Level
from snowcastle.rules.engine.dice import Dice
from snowcastle.runs.coop import start_run
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.campaign import Campaign
from snowcastle.storage.levels import CAMPAIGN, ENDLESS, bundled_level


def places(campaign: Campaign) -> list[str]:
    """The levels whose ground it can be played on."""
    return campaign.won_levels or [CAMPAIGN[0]]


def place_for(campaign: Campaign, seed: int) -> str:
    """A level that is won later changes the pick only when it becomes the pick."""
    luck = Dice(seed).shuffled(CAMPAIGN)
    return min(places(campaign), key=luck.index)


def seed_of_the_day(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def level_on(place: str, offers: tuple[str, ...] | None) -> Level:
    host = bundled_level(place)
    borrowed = ("map", "terrain", "look", "approaches", "toys", "sight", "snowfall")
    ground = {name: getattr(host, name) for name in borrowed}
    return dataclasses.replace(bundled_level(ENDLESS), offers=offers, **ground)


def new_run(
    options: RunOptions, campaign: Campaign, place: str, day: date | None = None
) -> Run[CoopGame]:
    run = start_run(options, level_on(place, campaign.offers), ENDLESS)
    run.game.state.day = day.isoformat() if day else None
    return run
