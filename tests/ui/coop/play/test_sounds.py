"""What the play screen sounds, and what it rumbles."""

from snowcastle.rules.coop import waves
from snowcastle.ui.coop.play.hud.speech import sayings
from tests.ui.coop.play.scenes import Scene, show


def test_snow_from_the_store_is_heard_arriving(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.dummy(400, 0)
    scene.game.hero(0).snow = 0
    driver.wait(0.7)
    assert scene.game.hero(0).snow > 0
    assert driver.heard("catch")


def test_the_music_follows_grace_wave_and_boss(driver):
    scene = show(driver)
    assert [driver.heard(name) for name in ("grace", "wave", "boss")] == [True, False, False]
    waves.start(scene.game)
    driver.wait(0.1)
    assert [driver.heard(name) for name in ("wave_start", "wave", "boss")] == [True, True, False]
    boss = scene.dummy(400, 0, "papa_gnome")
    driver.wait(0.1)
    assert driver.heard("boss")
    assert driver.sees(f"Papa Gnome {boss.health:.0f}")


def test_hug_toss_shatter_and_heartburst_are_heard_and_the_pookie_joins_in(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.put(0, 10, 66)
    driver.tap("t")
    assert driver.heard("hug")
    assert any(map(driver.sees, sayings()["hug"]))
    scene.put(0, -60, 100)
    scene.game.hero(1).snow = scene.state.snow = 0
    driver.wait(1)
    assert driver.sees("T Toss snow")
    driver.tap("t")
    driver.wait(0.5)
    assert all(driver.heard(name) for name in ("toss", "ping", "catch"))
    scene.dummy(0, 150)
    driver.hold("f", "k")
    driver.wait_until(lambda: driver.heard("shatter"), seconds=3)
    scene.state.love = 1.0
    driver.wait(0.1)
    assert driver.sees("Heartburst! T O Both hold")
    driver.hold("t", "o")
    driver.wait_until(lambda: driver.heard("heartburst"), seconds=2)
    assert not driver.sees("Heartburst!")


def test_the_giant_snowball_rumbles_along_and_is_bowled(driver):
    scene = show(driver, Scene.in_a_wave())
    giant = scene.state.giant
    scene.put(0, giant.x - 20, giant.y)
    driver.hold("d")
    driver.wait_until(lambda: driver.sees("G Bowl"), seconds=6)
    assert driver.heard("roll")
    driver.tap("g")
    assert driver.heard("bowl")


def test_a_blow_rumbles_only_the_pad_of_the_hero_who_took_it(driver):
    first, second = driver.plug_in_pad(), driver.plug_in_pad()
    scene = show(driver, Scene.in_a_wave())
    scene.put(1, 300, 0)
    scene.enemy("gnome", 320, 0)
    driver.wait_until(lambda: second.rumbles, seconds=5)
    assert first.rumbles == []
