"""Aiming, gold, blows and rounds, with real keys."""

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.lanes.messages import Buy
from snowcastle.runs.resume import resumable_runs
from tests.ui.lanes.scenes import await_results, hero, match, put, put_out, walk, warm_up
from tests.window.drawn import Drawn

pytestmark = pytest.mark.usefixtures("pseudo_language")


def drawn(driver):
    driver.app.world.take()
    driver.screen.draw()
    return Drawn(driver.app.world)


def test_holding_buy_keeps_buying_but_the_press_that_opens_the_market_buys_nothing(driver):
    game = match(driver)
    put(game, -44, 228)
    for army in ({}, {"gingerbread": 7}):
        driver.hold("g")
        driver.wait(1.5)
        driver.release("g")
        driver.wait(0.1)
        assert game.state.teams[0].army == army
    assert not driver.heard("menu_refuse")


def test_a_held_throw_stops_in_the_market_and_goes_on_when_it_closes(driver):
    game = match(driver)
    driver.hold("f")
    driver.tap("g")
    driver.wait(1.5)
    assert game.state.now - hero(game).threw_at > 1
    driver.tap("e")
    assert game.state.now - hero(game).threw_at < 0.2


def test_throw_aims_a_creep_and_the_rival_sees_it_coming(driver):
    game = match(driver, length="quick")
    put(game, -44, 228)
    driver.tap("g", "g", "g", "g", "g", "g", "f", "f")
    assert driver.sees("Middle")
    driver.click_on("Middle")
    assert game.state.teams[0].aims == {"gingerbread": 2}
    driver.wait_until(lambda: driver.heard("wave_sighted"), 15)
    driver.look()
    x, y = driver.screen.stage.to_hud(1, 96, 4)
    near = [words for words, at in driver.app.hud.texts if abs(at.x - x) + abs(at.y - y) < 20]
    assert near in (["5"], ["6"]), "with or without the free one"


def test_gold_lies_where_a_creep_fell_until_it_is_run_over(driver):
    game = match(driver)
    put(game, 96, 120)
    combat.hurt_enemy(game.arenas[0], game.arenas[0].spawn(-9, "golem", (96, 50)), 1e6, "hand", 0)
    driver.wait(0.1)
    (coin,) = game.state.teams[0].coins
    assert "lanes/gold.1" in drawn(driver)
    walk(driver, "w", lambda: not game.state.teams[0].coins)
    assert driver.sees(f"+{coin.gold}")
    assert game.state.players[0].gold == 150 + coin.gold


def test_a_charged_blow_is_fired_from_the_tome_stall(driver):
    game = match(driver)
    put(game, 44, 228)
    driver.tap("g", "s", "d")
    assert driver.sees("Kill at the front to charge it")
    game.state.teams[0].charge = 1.0
    driver.tap("g")
    assert driver.sees("Berry strikes Mint: Blizzard!")
    driver.wait(3)
    assert "lanes/storm" in drawn(driver)


@pytest.mark.parametrize(
    ("blow", "advice"),
    [
        ("blizzard", "Get out of that lane"),
        ("icicles", "Keep moving"),
        ("icy_lane", "Head them off"),
    ],
)
def test_a_rivals_blow_is_announced_with_how_to_dodge_it(driver, blow, advice):
    game = match(driver)
    driver.screen.run.bots.clear()
    game.state.teams[1].charge = 1.0
    driver.screen.run.send(Buy(1, "tomes", blow))
    driver.wait(0.5)
    assert driver.sees(advice)
    assert driver.heard("blow_warning")
    driver.wait(2.5)
    assert driver.heard(game.content.blows.kinds[blow].sound)
    driver.look()


def test_a_wrapped_stall_comes_unwrapped_for_whoever_stands_at_it(driver):
    game = match(driver)
    stall = game.state.teams[0].stalls["items"]
    stall.wrapped, stall.wrapping = True, 1.0
    assert "lanes/stall_wrapped" in drawn(driver)
    driver.wait(0.1)
    assert driver.sees("Unwrapping")
    driver.wait(2)
    assert driver.heard("unwrap")
    assert "lanes/stall_wrapped" not in drawn(driver)


def test_a_warm_up_that_is_left_is_not_kept(driver):
    warm_up(driver)
    driver.tap("a", "g", "g", "e", "Escape")
    driver.click_on("Leave")
    assert resumable_runs() == []


def test_a_match_left_between_rounds_goes_on_with_its_score_in_one_save(driver):
    match(driver, length="quick")
    put_out(driver, 0)
    await_results(driver)
    driver.click_on("Save and leave")
    driver.click_on("Continue")
    driver.tap("Return", "Return")
    await_results(driver)
    driver.click_on("Next round")
    driver.tap("Escape")
    driver.click_on("Save and leave")
    (saved,) = resumable_runs()
    run, _ = saved.resume()
    run.slot.release()
    assert [team.rounds_won for team in run.game.state.teams] == [0, 1]
    assert run.game.state.warming_up
