"""Building, changing and holding a castle, with real keys, a virtual pad and the mouse."""

import dataclasses

import pytest

from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.coop.castle.placing import outline
from snowcastle.rules.coop.messages import Buy, UpgradeTower
from tests.rules.coop.scenes import SHOP
from tests.ui.coop.play.scenes import Hands, Scene, hold_hearts, pick, show, steer, use_at

either = pytest.mark.parametrize("kind", ["keys", "pad"])


def kinds(scene):
    return {cell: stack[-1].kind for cell, stack in scene.game.layout.stacks.items()}


def closed(scene):
    return [yard.closed for yard in scene.game.layout.courtyards]


@either
def test_three_courtyards_are_built_and_one_is_lost_in_a_wave_and_won_back(driver, kind):
    player, partner = Hands.on(driver, kind, seat=1), Hands.on(driver, "keys")
    scene = show(driver)
    pick(driver, player, "Grow the keep", seat=1)
    pick(driver, player, "Wall", seat=1)
    use_at(driver, player, (-5, -3), seat=1)
    steer(driver, player, (5, 3), seat=1)
    assert driver.sees("New courtyard for 4 rooms")
    assert not scene.game.buildings()
    player.tap("use")
    use_at(driver, player, (5, 2), (8, -1), (-5, -1), (-8, 2), seat=1)
    assert closed(scene) == [True] * 3

    player.tap("throw")
    use_at(driver, player, (-5, 0), seat=1)
    assert kinds(scene)[-5, 0] == "gate"
    pick(driver, player, "Bakery", seat=1)
    use_at(driver, player, (6, 0), seat=1)
    bakery = scene.game.building_at((6, 0))
    assert scene.game.works(bakery)

    hold_hearts(driver, partner, player)
    driver.wait(3)
    driver.screen.on_events(scene.smash(8, 0))
    driver.wait(0.3)
    assert not scene.game.works(bakery)
    assert sorted(closed(scene)) == [False, True, True]
    assert driver.sees("Breach!")
    scene.put(1, *centre_of((10, 0)))
    player.hold("left")
    driver.wait_until(lambda: driver.sees("Hold to rebuild"), seconds=1)
    player.release("left")
    player.hold("use")
    driver.wait_until(lambda: all(closed(scene)), seconds=3)
    assert scene.game.works(bakery)
    assert driver.sees("Closed again!")


def test_holding_use_builds_nothing_that_a_tap_would_not(driver):
    scene, player = show(driver), Hands.on(driver, "keys")
    pick(driver, player, "Wall")
    player.hold("use")
    player.hold("right")
    driver.wait(0.75)
    player.release("right", "use")
    driver.wait(0.2)
    assert not scene.game.buildings()
    player.tap("use")
    assert len(scene.game.buildings()) >= 5
    assert len({row for _, row in kinds(scene)}) == 1


def test_a_rectangle_that_costs_too_much_waits_to_be_made_smaller_or_cancelled(driver):
    player = Hands.on(driver, "pad", seat=1)
    scene = show(driver, Scene(snow=0))
    scene.game.hero(1).snow = 3 * SHOP.buildings["wall"].snow
    pick(driver, player, "Wall", seat=1)
    use_at(driver, player, (-5, -3), (-2, -3), seat=1)
    assert driver.sees(f"Dig {SHOP.buildings['wall'].snow} more snow")
    player.tap("left", "use")
    assert sorted(kinds(scene)) == outline((-5, -3), (-3, -3))
    player.tap("use", "slide")
    assert driver.sees("Start"), "going back drops the corner first"
    player.tap("slide")
    assert not driver.screen.menus.open


def test_a_rectangle_waits_while_its_builder_digs_for_it(driver):
    scene, player = show(driver, Scene(snow=0)), Hands.on(driver, "keys")
    scene.game.hero(0).snow = SHOP.buildings["wall"].snow
    pick(driver, player, "Wall")
    use_at(driver, player, (-4, -3), (-2, -3))
    assert driver.sees("will wait for you")
    player.tap("menu", "menu")
    player.hold("use")
    driver.wait(2)
    player.release("use")
    pick(driver, player, "Wall")
    player.tap("use")
    assert sorted(kinds(scene)) == outline((-4, -3), (-2, -3))


def test_the_mouse_drags_or_clicks_a_wall_and_clears_an_area(driver):
    scene = show(driver)

    def spot(cell):
        driver.look()
        return driver.app.world.to_hud(*centre_of(cell))

    def choose(*words):
        for each in ("Build and buy", *words):
            driver.click_on(each)
            driver.wait(0.3)
        driver.wait(2)

    choose("Wall")
    driver.drag(spot((-2, 4)), spot((2, 4)))
    driver.click(*spot((4, -1)))
    driver.click(*spot((4, 1)))
    assert set(kinds(scene)) == {*outline((-2, 4), (2, 4)), *outline((4, -1), (4, 1))}
    driver.click(*spot((0, -3)), button=3)
    choose("←", "Take pieces down")
    driver.drag(spot((-1, 3)), spot((4, 4)))
    assert set(kinds(scene)) == {(-2, 4), *outline((4, -1), (4, 1))}
    driver.click_on("Done")
    assert not driver.screen.menus.open


def test_a_room_moves_for_nothing_and_a_wall_warns_before_it_opens_a_courtyard(driver):
    scene, player = Scene(), Hands.on(driver, "keys")
    scene.courtyard((3, -3), (6, 3))
    bakery = scene.piece("bakery", 4, 1)
    show(driver, scene)
    pick(driver, player, "Move a piece")
    use_at(driver, player, (5, 2), (4, -2))
    assert scene.game.building_at((4, -2)) is bakery
    assert (scene.state.coins, scene.state.snow) == (1000, 500)
    use_at(driver, player, (3, -2))
    player.tap("left", "left")
    assert driver.sees("Opens a courtyard!")


def test_undo_takes_back_the_whole_of_the_last_rectangle(driver):
    scene, player = show(driver), Hands.on(driver, "keys")
    pick(driver, player, "Wall")
    use_at(driver, player, (-5, -3), (-5, -3), (-4, -2), (-3, -1))
    pick(driver, player, "Undo: Wall ×4")
    assert list(kinds(scene)) == [(-5, -3)]


def test_the_two_branches_of_a_tower_are_compared_before_one_is_bought(driver):
    scene, player = Scene(), Hands.on(driver, "pad", seat=1)
    scene.send(Buy(0, "keep"))
    scene.courtyard((4, -2), (7, 1))
    scene.piece("workshop", 5, -1)
    scene.piece("organ", 1, 4)
    cannon = scene.piece("cannon", -5, 3)
    scene.send(UpgradeTower(0, cannon.id))
    show(driver, scene)
    pick(driver, player, "Upgrade a tower", seat=1)
    player.tap("left", "use")
    weapon = scene.game.content.arena.weapons[SHOP.buildings["cannon"].tower.automatic]
    wide, heavy = (each.boosts for each in SHOP.buildings["cannon"].tower.branches.values())
    damage = weapon.damage
    scattered = f"{1 + wide.balls}×{damage * wide.damage:.0f}"
    assert driver.sees(f"Damage {damage:.0f} {scattered} {damage * heavy.damage:.0f}")
    player.tap("down", "use")
    assert scene.state.towers[cannon.id].branch == "boulder"
    assert driver.sees("It has had its last upgrade.")


def test_a_level_with_no_workshop_does_not_offer_what_needs_one(driver):
    scene, player = Scene(), Hands.on(driver, "keys")
    scene.state.level = dataclasses.replace(scene.state.level, offers=("cannon",))
    scene.state.towers[scene.piece("cannon", 0, 4).id].automatic = True
    show(driver, scene)

    pick(driver, player, "Upgrade a tower")
    player.tap("use")

    assert driver.sees("It already fires by itself.")
    assert not driver.sees("workshop")


def test_a_partner_may_take_down_what_one_is_moving_or_upgrading(driver):
    scene, one, other = Scene(), Hands.on(driver, "keys"), Hands.on(driver, "keys", 1)
    show(driver, scene)
    for title in ("Move a piece", "Upgrade a tower"):
        scene.state.towers[scene.piece("cannon", 0, 4).id].automatic = True
        pick(driver, one, title)
        one.tap("use")
        pick(driver, other, "Take pieces down", seat=1)
        other.tap("use", "use")
        one.tap("left", "use")
        assert driver.sees("Point at a")
        assert not scene.game.buildings()
