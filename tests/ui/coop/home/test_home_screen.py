from dataclasses import replace

from snowcastle.rules.coop.home.blueprint import Blueprint, Piece
from snowcastle.rules.coop.messages import Build, Buy, Sell
from snowcastle.runs.replay import check_replay
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.home import load_home, update_home
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.storage.paths import data_folder
from snowcastle.storage.replay_folder import recent_replays
from snowcastle.ui.coop import entry
from snowcastle.ui.coop.home.screen import HomeScreen

CANNON = Blueprint("fort", (Piece("cannon", (4, 0)),))


def go_home(driver, seats=2):
    inputs = driver.app.inputs
    entry._open_map(driver.app, dict(enumerate([inputs.left_keys, inputs.right_keys][:seats])))
    driver.wait(0.5)
    driver.tap("t")
    driver.wait(0.5)
    return driver.screen


def use(driver, fixture):
    game = driver.screen.game
    x, y = game.content.home.fixtures[fixture].at
    game.arena.physics.place(game.hero(0), x, y + 10)
    driver.tap("g")
    driver.wait(0.3)


def light_the_lantern(driver):
    driver.hold("t", "o")
    driver.wait(1.2)
    driver.release("t", "o")
    driver.click_on("Light the lantern")
    driver.wait(0.5)
    driver.screen.menus.open.clear()
    return driver.screen


def test_what_is_built_and_decorated_by_day_is_kept_and_no_run_is_saved(driver):
    go_home(driver, seats=1).run.send(Build(0, "cannon", (4, 0)))
    use(driver, "trunk")
    driver.tap("d", "g")
    assert driver.sees("Swing for two")
    driver.tap("g", "e")
    use(driver, "signpost")
    assert not isinstance(driver.screen, HomeScreen)
    assert load_home().castle == CANNON
    assert [each.kind for each in load_home().decorations] == ["swing"]
    assert not list(data_folder().glob("r*/*.toml"))


def test_a_new_pet_is_given_a_name(driver, pseudo_language):
    update_campaign(lambda campaign: replace(campaign, opened=CAMPAIGN))
    pseudo_language.allow("Pip", "Flurry")
    go_home(driver).run.send(Buy(0, "fox"))
    driver.wait(0.2)
    driver.type("Pip")
    driver.tap("Return")
    driver.wait(1.1)
    assert (load_home().castle.pets, load_home().name_of("fox")) == (("fox",), "Pip")


def test_the_dresser_says_what_earns_a_keepsake(driver):
    update_campaign(lambda x: x.with_hearts("clearing", "cosy", 1).with_challenge("clearing"))
    go_home(driver)
    use(driver, "keepsakes")
    assert driver.sees("Snow globe")
    driver.tap("Right")
    assert driver.sees("thin ice")


def test_a_lost_night_costs_nothing_and_a_won_one_adds_to_the_allowance(driver):
    update_home(lambda home: replace(home, castle=CANNON))
    purse, rates = go_home(driver).game.state.coins, driver.screen.game.content.home.allowance
    for outcome, gain in (("lost", 0), ("won", rates.per_night)):
        night = light_the_lantern(driver)
        night.run.send(Sell(0, night.game.buildings()[0].id))
        driver.wait(0.1)
        night.game.state.outcome = outcome
        driver.wait(2.5)
        driver.click_on("On to the morning")
        driver.wait(0.5)
        assert (driver.screen.game.state.coins, load_home().castle) == (purse + gain, CANNON)
        assert not list(data_folder().glob("runs/*.toml"))


def test_the_last_level_ends_on_the_closing_scene_and_a_postcard(driver):
    driver.play("coop", level=CAMPAIGN[-1])
    driver.screen.game.state.outcome = "won"
    driver.wait(2.5)
    driver.click_on("Take him home")
    for words in ("by the fire", "three hundred", "has been busy", "scarf", "in tune", "tomorrow"):
        driver.wait(1.1)
        assert driver.sees(words)
        driver.tap("Return")
    assert driver.sees("Kept in your album")


def test_a_night_in_progress_is_saved_replayed_and_resumed(driver):
    update_home(lambda home: replace(home, castle=CANNON, best_night=1))
    go_home(driver)
    light_the_lantern(driver)
    driver.hold("t", "o")
    driver.wait(11)
    driver.release("t", "o")
    driver.tap("Escape")
    driver.click_on("Save and leave")
    (replay,) = recent_replays()
    check_replay(replay)
    driver.wait(1)
    driver.click_on("Continue")
    driver.tap("Return")
    game = driver.screen.game
    assert (game.state.home_night, game.wave, len(game.buildings())) == (2, 1, 1)
    game.state.outcome = "won"
    driver.wait(2.5)
    driver.click_on("On to the morning")
    assert isinstance(driver.screen, HomeScreen)
    assert load_home().best_night == 2


def test_undo_reaches_only_what_was_built_on_this_visit(driver):
    update_home(lambda home: replace(home, castle=CANNON))
    screen = go_home(driver)
    driver.tap("e", "a")
    assert driver.sees("Take pieces down")
    assert not driver.sees("Undo")
    screen.run.send(Build(0, "wall", (-4, 0)))
    driver.wait(0.3)
    assert driver.sees("Undo: Wall")
