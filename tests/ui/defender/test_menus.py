"""The mode's menu and the Lab."""

from snowcastle.storage.profile import load_profile, update_profile
from snowcastle.ui.defender import navigation
from tests.ui.defender.scenes import give_bank


def test_the_lab_refuses_what_the_bank_cannot_pay_until_a_trade_makes_up_for_it(driver):
    give_bank(iron=9, gems=30, florpus=20, adamantite=20)
    navigation.open_lab(driver.app)
    driver.wait(0.1)
    driver.click_on("Slow Tower")
    assert driver.sees("You need 1 more Iron Ore")
    assert driver.sees("Give 3 Gems")
    driver.click_on("Trade")
    driver.click_on("Slow Tower")
    profile = load_profile()
    assert (profile.lab, profile.bank["iron"], profile.bank["gems"]) == ({"slow": 1}, 0, 27)
    assert driver.sees("Owned")
    assert driver.heard("lab_purchase")


def test_the_trade_never_offers_an_ore_for_itself(driver):
    navigation.open_lab(driver.app)
    driver.wait(0.1)
    for row in ["Give 3"] * 4 + ["Get 1"] * 4:
        driver.click_on(row)
        give, get = (text.split()[2] for text in driver.words() if text[:5] in ("Give ", "Get 1"))
        assert give[:3] != get[:3]


def test_a_pad_reaches_every_choice_in_the_lab(driver):
    navigation.open_lab(driver.app)
    pad, chooser = driver.plug_in_pad(), driver.screen.chooser
    reached, waiting = {0}, [0]
    while waiting:
        start = waiting.pop()
        for way in ("up", "down", "left", "right"):
            chooser.index = start
            pad.tap(way)
            waiting += {chooser.index} - reached
            reached.add(chooser.index)
    assert len(reached) == 9 + 3 + 3


def test_a_typed_seed_a_difficulty_and_an_objective_reach_the_run(driver):
    navigation.open_home(driver.app)
    driver.tap(
        "Down", "Down", "Down", "Right", "Down", "Return", "4", "2", "7", "BackSpace", "Return"
    )
    driver.click_on("Continuous")
    driver.click_on("Slay a boss")
    state = driver.screen.game.state
    assert (state.seed, state.difficulty, state.objective) == (42, "hard", "slay")
    navigation.open_home(driver.app)
    driver.wait(0.1)
    assert driver.sees("Difficulty: Hard")


def test_one_gem_is_singular(driver):
    give_bank(iron=9, florpus=1, adamantite=1)
    navigation.open_lab(driver.app)
    driver.wait(0.1)
    assert "Get 1 Gem" in driver.words()


def test_a_blueprint_says_what_it_adds_and_is_bought(driver):
    give_bank(iron=500)
    navigation.open_lab(driver.app)
    driver.wait(0.1)
    driver.click_on("Blueprints")
    driver.click_on("Surveying")
    assert driver.sees("Watchtower: Its towers reach")
    assert load_profile().lab == {"surveying": 1}


def test_an_open_rank_and_the_seed_of_the_day_reach_the_run(driver):
    update_profile(lambda profile: setattr(profile, "rank", 2))
    navigation.open_home(driver.app)
    driver.wait(0.1)
    driver.click_on("Continuous")
    driver.click_on("<")
    driver.click_on("Survive 5 minutes")
    assert driver.screen.game.state.rank == 1
    navigation.open_home(driver.app)
    driver.wait(0.1)
    driver.click_on("Continuous")
    driver.click_on("Seed of the day")
    state = driver.screen.game.state
    assert (state.seed, state.rank) == (int(state.day.replace("-", "")), 0)
    driver.wait(1.2)
    assert driver.sees("It lasts for this run")
