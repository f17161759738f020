from datetime import date

import pytest

from snowcastle.rules.coop import validation
from snowcastle.runs import coop_endless
from snowcastle.runs.options import RunOptions
from snowcastle.storage.campaign import Campaign, load_campaign, record_result
from snowcastle.storage.levels import CAMPAIGN, bundled_level

DAY = date(2030, 1, 2)


def having_won(names):
    return Campaign(hearts={name: {"cosy": 1} for name in names})


def started(campaign, place="clearing", day=None):
    return coop_endless.new_run(RunOptions("coop"), campaign, place, day).game


@pytest.mark.parametrize("place", CAMPAIGN)
def test_it_borrows_any_level_s_ground_and_toy(place):
    game, host = started(having_won(CAMPAIGN), place), bundled_level(place)
    assert (game.state.level.map, len(game.state.toys)) == (host.map, len(host.toys))
    assert all(possible for _, possible in validation.findings(game.content, game.state))


def test_it_uses_only_won_maps_and_what_the_open_levels_offer():
    campaign = having_won(CAMPAIGN[:3])
    assert {coop_endless.place_for(campaign, seed) for seed in range(30)} == set(CAMPAIGN[:3])
    game = started(campaign)
    in_play = {*filter(game.is_offered, game.content.shop.offerable()), *game.state.endless.undealt}
    assert in_play == set(campaign.offers)


def test_a_record_stops_at_the_first_retry_and_a_day_has_its_own():
    state = started(Campaign(), day=DAY).state
    for state.schedule.waves_started, state.retries in ((6, 0), (9, 1)):
        record_result(state)
    campaign = load_campaign()
    assert campaign.endless_waves == campaign.waves_on("2030-01-02") == {"normal": 6}
    tomorrow = campaign.with_endless("normal", 2, "2030-01-03")
    assert (tomorrow.endless_waves, tomorrow.day_waves) == ({"normal": 6}, {"normal": 2})
    assert tomorrow.with_endless("normal", 7, "2030-01-02").day_waves == {"normal": 2}
