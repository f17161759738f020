from balance_lanes import EXTREMES, PLANS, Fixture, play


def test_a_bot_that_only_sends_loses_from_either_side():
    reckless, greedy = EXTREMES[-1], PLANS["greedy"]
    results = [play(Fixture(sides, seed=1)) for sides in ((reckless, greedy), (greedy, reckless))]
    assert [result.winner for result in results] == [1, 0]
    assert all(result.won_by(greedy) for result in results)
