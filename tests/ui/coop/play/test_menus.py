"""Each player's own menu, and the gifts."""

import dataclasses
import math
from functools import partial

import pytest

from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop.messages import Buy
from tests.rules.coop.scenes import LONG_WAVE, SHOP, wave_of
from tests.ui.coop.play.scenes import Hands, Scene, hold_hearts, pick, show, use_at

either = pytest.mark.parametrize("kind", ["keys", "pad"])


def cells(scene):
    return [cell_at(piece.x, piece.y) for piece in scene.game.buildings()]


@either
def test_every_page_works_with_one_device_alone(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = show(driver)
    state, scene.game.keep.health = scene.state, 100
    choose = partial(pick, driver, player, seat=1)
    choose("Snow cannon")
    player.tap("use")
    assert [piece.kind for piece in scene.game.buildings()] == ["cannon"]
    choose("Upgrade a tower")
    player.tap("use")
    assert next(iter(state.towers.values())).automatic
    for title in ("Shotgun", "White fox", "Grow the keep", "Repair all"):
        choose(title)
    assert scene.game.keep.health == scene.game.keep.max_health == SHOP.keep["keep"].health
    assert (scene.game.hero(1).weapon, list(state.pets)) == ("shotgun", ["fox"])
    for title in ("Snow cannon", "Shotgun", "White fox", "Grow the keep"):
        choose(f"Undo: {title}")
    player.tap("menu")
    assert (scene.game.buildings(), state.pets, state.keep_stage) == ([], {}, "fort")
    assert state.coins == 1000
    assert not driver.screen.menus.open


def test_the_shop_has_only_what_the_level_offers_and_marks_what_is_new(driver):
    scene = Scene(offers=("wall", "spikes", "bakery"))
    scene.courtyard((3, -2), (6, 2))
    show(driver, scene)
    driver.screen.stage.new_offers = ["spikes"]
    driver.tap("e")
    assert driver.sees("Candy-cane spikes New!")
    assert not driver.sees("Wall New!")
    assert not driver.sees("Gate")
    driver.tap("d")
    bakery = SHOP.buildings["bakery"]
    assert driver.sees(f"Pays {bakery.income} coins a wave")
    assert driver.sees(f"Repaid in {math.ceil(bakery.coins / bakery.income)} waves")
    driver.tap("d")
    assert driver.sees("Repair all")


def test_the_mouse_reaches_the_rows_that_a_long_page_hides(driver):
    show(driver)
    driver.click_on("Build and buy")
    driver.wait(0.3)
    assert not driver.sees("Radar")
    driver.click_on("more")
    driver.click_on("Radar")
    assert driver.screen.menus.mouse_cursor.kind == "radar"


def test_a_menu_never_stops_or_hides_the_partner(driver):
    scene = show(driver)
    driver.tap("e")
    driver.hold("Left")
    driver.wait(4)
    assert scene.game.hero(1).x < -250
    driver.look()
    assert driver.app.world.to_hud(scene.game.hero(1).x - 10, 0)[0] > driver.screen.heads_up.room.x


def test_refusals_are_read_out_and_cost_nothing(driver):
    scene = show(driver, Scene(coins=SHOP.buildings["cannon"].coins - 7))
    player = Hands.on(driver, "keys")
    pick(driver, player, "Snow cannon")
    assert driver.sees("You need 7 more coins.")
    assert driver.heard("menu_refuse")
    pick(driver, player, "Bakery")
    assert driver.sees("A room needs a courtyard")
    pick(driver, player, "Gate")
    use_at(driver, player, (0, 1))
    assert driver.sees("The keep stands here.")
    assert (cells(scene), scene.state.snow) == ([], 500)


def test_a_wave_closes_the_menus_and_then_they_swap_weapons(driver):
    scene = Scene()
    scene.send(Buy(0, "rifle"))
    show(driver, scene)
    driver.tap("e")
    scene.state.schedule.grace_ends_at = scene.state.schedule.now + 0.2
    driver.wait(0.5)
    assert not driver.screen.menus.open
    driver.tap("e", "g")
    assert scene.game.hero(0).weapon == "hand"
    assert not driver.screen.menus.open


def test_escape_closes_a_menu_before_it_pauses(driver):
    show(driver)
    driver.tap("p", "Escape")
    assert not driver.screen.menus.open
    assert not driver.screen.paused


@pytest.mark.parametrize("kind", ["keys", "pad", "mouse"])
def test_after_a_wave_each_picks_a_gift_for_the_other(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = show(driver, Scene(wave_of(count=0), LONG_WAVE))
    hold_hearts(driver, Hands.on(driver, "keys"), player)
    driver.wait_until(lambda: driver.sees("Pick a gift for"))
    player.tap("use")
    assert scene.state.players[0].perks == [], "a press meant for something else"
    driver.wait(0.5)
    second = scene.state.players[1].gift_choices[1]
    if kind == "mouse":
        driver.click_on(scene.game.content.perks[second].title)
    else:
        player.tap("down", "use")
    assert scene.state.players[0].perks == [second]
    driver.tap("e")
    assert driver.sees("From Theo")
    assert driver.heard("gift")


def test_a_gift_that_is_put_off_waits_on_a_page_of_the_shop(driver):
    scene = show(driver)
    choices = scene.state.players[0].gift_choices = ["twin_throw", "icicles", "cocoa"]
    assert driver.sees("Gift for Theo")
    driver.tap("e")
    assert driver.sees("Snowballs a throw: +1")
    driver.tap("e", "e", "g", "g", "g")
    assert len(cells(scene)) == 1
    driver.tap("e", "e", "a", "s", "g")
    assert scene.state.players[1].perks == [choices[1]]
    driver.tap("e")
    assert driver.sees("Walls and traps")
    driver.tap("a")
    assert driver.sees("Take pieces down")


def test_menus_obey_the_buttons_that_they_name_on_a_rebound_pad(driver):
    buttons = dataclasses.replace(driver.app.settings.first_pad, use="b", slide="a")
    driver.app.change_settings(first_pad=buttons)
    pad = driver.plug_in_pad()
    scene = show(driver)
    pad.tap("leftshoulder", "b", "b", "b")
    assert len(cells(scene)) == 1


@either
def test_the_press_that_gives_a_gift_does_not_also_dig(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = show(driver)
    scene.state.players[1].gift_choices = list(scene.game.content.perks)[:3]
    player.tap("menu")
    driver.wait(1)
    player.hold("use")
    driver.wait(0.3)
    assert scene.state.players[0].perks
    assert not scene.game.hero(1).input.use


def test_holding_hearts_starts_the_wave_although_a_menu_was_left_open(driver):
    scene = show(driver)
    driver.tap("e")
    hold_hearts(driver, Hands.on(driver, "keys", 0), Hands.on(driver, "keys", 1))
    assert not scene.game.in_grace
