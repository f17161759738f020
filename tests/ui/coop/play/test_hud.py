"""What the read-outs of the play screen show."""

import numpy as np

from snowcastle.rules.arena import combat
from snowcastle.ui.coop.icons import icon_of
from tests.rules.coop.scenes import CONTENT, SHOP, wave_of
from tests.ui.coop.play.scenes import Scene, show
from tests.window.drawn import Drawn


def test_everything_on_offer_has_an_icon_of_its_own(driver):
    names = [*CONTENT.perks, *SHOP.buildings, *SHOP.weapons, *SHOP.pets]
    names += ["keep", "shovel", "shovel_1", "shovel_2", "repair", "auto_cannon"]
    assert [name for name in names if icon_of(driver.app.sprites, name) == "coop_hud/gift"] == []


def test_the_preview_stands_at_the_edge_that_they_will_come_from(driver):
    show(driver, Scene(wave_of("golem", 7, approach="west"), wave_of()))
    assert driver.find("×7")[0] < 60
    assert driver.sees("New!")
    show(driver, Scene(wave_of("golem", 7, approach="east"), wave_of()))
    assert driver.find("×7")[0] > driver.app.hud.width - 60


def test_the_mini_map_is_gone_while_the_radar_is_wrapped(driver):
    scene = show(driver)
    assert not driver.sees("Radar")
    radar = scene.piece("radar", -1, 4)
    driver.wait(0.1)
    assert driver.sees("Radar")
    radar.wrapped, radar.wrapping = True, 1.0
    driver.wait(6)
    assert "Radar" not in driver.words()
    assert driver.sees("Radar down")
    assert driver.sees("G Hold to unwrap")
    driver.hold("g")
    driver.wait_until(lambda: not radar.wrapped, seconds=3)
    assert driver.sees("Radar")
    assert driver.heard("unwrap")


def test_coins_are_counted_when_they_land_in_the_purse(driver):
    scene = show(driver, Scene.in_a_wave(coins=700))
    combat.hurt_enemy(scene.game.arena, scene.dummy(100, 100, "golem"), 1e9, "test")
    driver.wait(0.2)
    assert scene.state.coins > 700
    assert "700" in driver.words()
    driver.wait(1.5)
    assert str(scene.state.coins) in driver.words()
    assert driver.heard("coin")


def test_the_rescue_clock_is_gone_once_the_thief_has_got_away(driver):
    scene = show(driver, Scene.in_a_wave())
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    driver.wait_until(lambda: scene.game.outcome, seconds=60)
    driver.wait(2)
    assert driver.sees("did not get home")
    assert not driver.sees("Rescue!")


def test_a_hero_who_is_frozen_at_the_win_cheers_with_full_hearts(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.game.hero(0).health, empty = 0, []
    for scene.state.outcome in (None, "won"):
        driver.screen.draw()
        empty.append(len(Drawn(driver.app.hud).rows("ui/heart_empty")))
    assert empty == [5 + 1, 1]  # the wave's pips end in one


def test_the_job_icon_is_shaded_while_it_cools_down(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.state.players[0].job = "baker"
    slot = (262, 2 * (driver.app.hud.height - 20), 298, 2 * (driver.app.hud.height - 2))
    brightness = []
    for seconds, keys in ((0.1, ()), (0.1, "r"), (CONTENT.jobs["baker"].cooldown, ())):
        driver.tap(*keys)
        driver.wait(seconds)
        brightness.append(np.asarray(driver.screenshot().crop(slot)).mean())
    assert brightness[0] == brightness[2] > 2 * brightness[1]


def test_every_job_has_its_own_icon(driver):
    icons = {job.icon for job in CONTENT.jobs.values() if job.icon in driver.app.sprites}
    assert len(icons) == len(CONTENT.jobs)
