from dataclasses import replace

from balance_lanes import GREEDY, RUSHER, Fixture, Pairing, play
from balance_lanes_gear import Trial, gold_lost


def test_a_bot_that_only_sends_loses_from_the_side_that_it_is_given():
    reckless = replace(
        GREEDY, investing_load=99, hits_to_bear=0, repairs_below=0, stays_at_stalls=True
    )
    result = play(Fixture(Pairing(reckless, RUSHER), seed=1, first_team=1))
    assert result.winner == 0
    assert "mittens" not in result.bought[1]


def test_a_trial_shows_that_the_rifle_answers_golems():
    assert gold_lost(Trial("golem", "rifle", 1)) < gold_lost(Trial("golem", None, 1))
