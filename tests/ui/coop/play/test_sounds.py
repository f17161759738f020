"""What the play screen sounds, and what it rumbles."""

from snowcastle.rules.coop import waves
from snowcastle.ui.coop.play.hud.speech import sayings
from tests.ui.coop.play.sofa import Scene, show


def test_snow_from_the_store_is_heard_arriving(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.dummy(400, 0)
    scene.game.hero(0).snow = 0
    desk.wait(0.7)
    assert scene.game.hero(0).snow > 0
    assert desk.heard("catch")


def test_the_music_follows_grace_wave_and_boss(desk):
    scene = show(desk)
    assert [desk.heard(name) for name in ("grace", "wave", "boss")] == [True, False, False]
    waves.start(scene.game)
    desk.wait(0.1)
    assert [desk.heard(name) for name in ("wave_start", "wave", "boss")] == [True, True, False]
    boss = scene.dummy(400, 0, "papa_gnome")
    desk.wait(0.1)
    assert desk.heard("boss")
    assert desk.sees(f"Papa Gnome {boss.health:.0f}")


def test_hug_toss_shatter_and_heartburst_are_heard_and_the_pookie_joins_in(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.put(0, 10, 66)
    desk.tap("t")
    assert desk.heard("hug")
    assert any(map(desk.sees, sayings()["hug"]))
    scene.put(0, -60, 100)
    scene.game.hero(1).snow = scene.state.snow = 0
    desk.wait(1)
    assert desk.sees("T Toss snow")
    desk.tap("t")
    desk.wait(0.5)
    assert all(desk.heard(name) for name in ("toss", "ping", "catch"))
    scene.dummy(0, 150)
    desk.hold("f", "k")
    desk.wait_until(lambda: desk.heard("shatter"), seconds=3)
    scene.state.love = 1.0
    desk.wait(0.1)
    assert desk.sees("T O Both hold: Heartburst!")
    desk.hold("t", "o")
    desk.wait_until(lambda: desk.heard("heartburst"), seconds=2)
    assert not desk.sees("Heartburst!")


def test_the_giant_snowball_rumbles_along_and_is_bowled(desk):
    scene = show(desk, Scene.in_a_wave())
    giant = scene.state.giant
    scene.put(0, giant.x - 20, giant.y)
    desk.hold("d")
    desk.wait_until(lambda: desk.sees("G Bowl"), seconds=6)
    assert desk.heard("roll")
    desk.tap("g")
    assert desk.heard("bowl")


def test_a_blow_rumbles_only_the_pad_of_the_hero_who_took_it(desk):
    desk.plug_in_pad()
    desk.plug_in_pad()
    scene, rumbled = show(desk, Scene.in_a_wave()), []
    for pad in desk.app.inputs.pads:
        pad.controller.rumble_play_strong = lambda *_, pad=pad: rumbled.append(pad.number)
    scene.put(1, 300, 0)
    scene.creep("gnome", 320, 0)
    desk.wait_until(lambda: rumbled, seconds=5)
    assert rumbled == [2]
