"""Each player's own menu, the ghost and the gifts."""

import dataclasses

import pytest

from snowcastle.rules.arena.terrain import cell_at, centre_of
from snowcastle.rules.coop.messages import Buy
from tests.rules.coop.scenes import LONG_WAVE, SHOP, wave_of
from tests.ui.coop.play.scenes import Hands, Scene, hold_hearts, show

either = pytest.mark.parametrize("kind", ["keys", "pad"])


def cells(scene):
    return [cell_at(piece.x, piece.y) for piece in scene.game.buildings()]


@either
def test_every_page_works_with_one_device_alone(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = show(driver)
    state, scene.game.keep.health = scene.state, 100
    player.tap("menu", "use", "down", "use")
    assert [piece.kind for piece in scene.game.buildings()] == ["cannon"]
    player.tap("menu", "right", "down", "use", "down", "use", "down", "use")
    assert next(iter(state.towers.values())).automatic
    assert scene.game.keep.health == scene.game.keep.max_health == SHOP.keep["keep"].health
    player.tap("right", "use", "right", "use")
    assert (scene.game.hero(1).weapon, list(state.pets)) == ("shotgun", ["fox"])
    player.tap("right", "down", "use", "use", "use", "use", "use")
    assert driver.sees("Take down")
    player.tap("menu")
    assert (scene.game.buildings(), state.pets, state.keep_stage) == ([], {}, "fort")
    assert state.coins == 1000
    assert not driver.screen.menus.open


@either
def test_holding_use_lays_a_row_of_walls(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = Scene()
    scene.put(1, -96, 60)
    show(driver, scene)
    player.tap("menu", "down", "use")
    player.hold("use")
    player.hold("right")
    driver.wait(0.75)
    columns, rows = zip(*cells(scene), strict=True)
    assert len(columns) >= 5
    assert list(columns) == list(range(columns[0], columns[-1] + 1))
    assert len(set(rows)) == 1
    assert scene.game.hero(1).x == pytest.approx(-96, abs=1)


def test_the_mouse_alone_buys_drags_a_wall_and_takes_a_piece_down(driver):
    scene = show(driver)

    def spot(cell):
        driver.look()
        return driver.app.world.to_hud(*centre_of(cell))

    driver.click_on("Build and buy")
    driver.wait(0.3)
    driver.click_on("Wall")
    driver.wait(2)
    driver.drag(spot((-4, 4)), spot((2, 4)))
    assert cells(scene) == [(column, 4) for column in range(-4, 3)]
    driver.click(*spot((0, -4)), button=3)
    driver.click_on("Build and buy")
    driver.wait(0.3)
    driver.click_on("←")
    driver.click_on("Take a piece down")
    driver.wait(2)
    driver.click(*spot((0, 4)))
    assert (0, 4) not in cells(scene)
    assert len(cells(scene)) == 6
    driver.click_on("Done")
    assert not driver.screen.menus.open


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
    driver.tap("e", "g")
    assert driver.sees("You need 7 more coins.")
    assert driver.heard("menu_refuse")
    driver.tap("s", "g", "w", "w", "w", "w", "g")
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
    choices = scene.state.players[0].gift_choices = list(scene.game.content.perks)[:3]
    assert driver.sees("Gift for Theo")
    driver.tap("e")
    assert driver.sees("Snowballs a throw: +1")
    driver.tap("e", "e", "g", "g")
    assert len(cells(scene)) == 1
    driver.tap("e", "a", "s", "g")
    assert scene.state.players[1].perks == [choices[1]]
    driver.tap("e")
    assert driver.sees("Snow cannon")
    driver.tap("a")
    assert driver.sees("Take a piece down")


def test_menus_obey_the_buttons_that_they_name_on_a_rebound_pad(driver):
    buttons = dataclasses.replace(driver.app.settings.first_pad, use="b", slide="a")
    driver.app.change_settings(first_pad=buttons)
    pad = driver.plug_in_pad()
    scene = show(driver)
    pad.tap("leftshoulder", "b", "b")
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
