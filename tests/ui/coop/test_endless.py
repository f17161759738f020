"""Endless from the campaign map to its first wave, and gifts as the screen shows them."""

import random
from datetime import date

from snowcastle.i18n import level_text
from snowcastle.rules.arena import combat
from snowcastle.storage.campaign import Campaign, update_campaign
from snowcastle.storage.levels import CAMPAIGN, bundled_level
from snowcastle.ui.coop import entry
from snowcastle.ui.coop.icons import icon_of
from tests.rules.coop.scenes import CONTENT
from tests.ui.coop.play.scenes import Hands, Scene, hold_hearts, show


def open_setup(driver, seed=1):
    random.seed(seed)
    update_campaign(lambda _: Campaign(hearts={name: {"normal": 1} for name in CAMPAIGN}))
    entry._open_map(driver.app, driver.play("coop").devices)
    driver.wait(0.5)
    driver.tap("Return")
    assert driver.sees("You start with these")


def test_a_pair_picks_a_map_and_then_a_wave_with_only_moving_and_use(driver):
    open_setup(driver)
    first = driver.screen.top.menu.items[1].value
    driver.click_on("Map")
    chosen = driver.screen.top.menu.items[1].value
    assert chosen != first
    driver.click_on("Start")
    state = driver.screen.game.state
    assert chosen == level_text(bundled_level(state.level.map).name)
    assert state.day is None
    driver.wait(8)
    assert driver.sees("The wild way")
    one, other = Hands.on(driver, "keys"), Hands.on(driver, "keys", 1)
    one.tap("use")  # the jobs that they had
    other.tap("use")
    other.hold("right")
    driver.wait(0.25)
    other.release("right")
    assert driver.sees("Go this way")
    other.tap("use")
    assert driver.heard("card_pick")
    reward = state.endless.choices[1].reward
    hold_hearts(driver, one, other)
    assert state.endless.reward == reward
    assert not driver.sees("The wild way")


def test_today_s_run_is_dealt_the_same_each_time(driver):
    def deal(seed):
        open_setup(driver, seed)
        driver.click_on("Today's run")
        state = driver.screen.game.state
        assert state.day == date.today().isoformat()
        return state.level.map, state.endless

    assert deal(1) == deal(2)


def test_a_gift_is_seen_and_heard_at_work(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.gift(0, "cracker_bricks")
    scene.dummy(130, 0)
    combat.hurt_structure(scene.game.arena, scene.piece("wall", 5, 1), 1e9)
    driver.wait(0.1)
    assert driver.heard("toy_bang")


def test_the_gift_panel_shows_rarity_and_duo_halves(driver):
    scene = Scene()
    scene.gift(0, "cocoa")
    scene.state.players[0].gift_choices = ["shared_scarf", "twin_throw", "two_straws"]
    show(driver, scene)
    Hands.on(driver, "keys").tap("menu")
    assert all(map(driver.sees, ("Common", "Rare", "Unlocks the duo Cocoa for two!")))


def test_every_gift_and_upgrade_has_an_icon_of_its_own(driver):
    sprites, names = driver.app.sprites, [*CONTENT.perks, *CONTENT.rules.endless.upgrades]
    icons = {icon_of(sprites, name) for name in names} - {"coop_hud/gift"}
    assert len(icons) == len(names)
    assert all(icon.startswith(("gifts/", "coop_hud/")) for icon in icons)
