"""What the read-outs of the play screen show."""

from snowcastle.rules.arena import combat
from snowcastle.ui.coop.icons import icon_of
from tests.rules.coop.scenes import CONTENT, SHOP, wave_of
from tests.ui.coop.play.sofa import Scene, show
from tests.ui.drawn import Drawn


def test_everything_on_offer_has_an_icon_of_its_own(desk):
    names = [*CONTENT.perks, *SHOP.buildings, *SHOP.weapons, *SHOP.pets]
    names += ["keep", "shovel", "shovel_1", "shovel_2", "repair", "auto_cannon"]
    assert [name for name in names if icon_of(desk.app.sprites, name) == "coop_hud/gift"] == []


def test_the_preview_stands_at_the_edge_that_they_will_come_from(desk):
    show(desk, Scene(wave_of("golem", 7, approach="west"), wave_of()))
    assert desk.find("×7")[0] < 60
    assert desk.sees("New!")
    show(desk, Scene(wave_of("golem", 7, approach="east"), wave_of()))
    assert desk.find("×7")[0] > desk.app.hud.width - 60


def test_a_crowd_out_of_sight_is_counted_at_the_edge(desk):
    scene = Scene.in_a_wave()
    for row in range(4):
        scene.dummy(-450, row * 20)
    show(desk, scene)
    assert desk.find("4")[0] < 40


def test_the_mini_map_is_gone_while_the_radar_is_wrapped(desk):
    scene = show(desk)
    assert not desk.sees("Radar")
    radar = scene.piece("radar", -1, 4)
    desk.wait(0.1)
    assert desk.sees("Radar")
    radar.wrapped, radar.wrapping = True, 1.0
    desk.wait(6)
    assert "Radar" not in desk.words()
    assert desk.sees("Radar down")
    assert desk.sees("G Hold to unwrap")
    desk.hold("g")
    desk.wait_until(lambda: not radar.wrapped, seconds=3)
    assert desk.sees("Radar")
    assert desk.heard("unwrap")


def test_coins_are_counted_when_they_land_in_the_purse(desk):
    scene = show(desk, Scene.in_a_wave(coins=700))
    combat.hurt_creep(scene.game.arena, scene.dummy(100, 100, "golem"), 1e9, "test")
    desk.wait(0.2)
    assert scene.state.coins > 700
    assert "700" in desk.words()
    desk.wait(1.5)
    assert str(scene.state.coins) in desk.words()
    assert desk.heard("coin")


def test_the_rescue_clock_is_gone_once_the_thief_has_got_away(desk):
    scene = show(desk, Scene.in_a_wave())
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    desk.wait_until(lambda: scene.game.outcome, seconds=60)
    desk.wait(2)
    assert desk.sees("did not get home")
    assert not desk.sees("Rescue!")


def test_a_hero_who_is_frozen_at_the_win_cheers_with_full_hearts(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.game.hero(0).health, empty = 0, []
    for scene.state.outcome in (None, "won"):
        desk.screen.draw()
        empty.append(len(Drawn(desk.app.hud).rows("ui/heart_empty")))
    assert empty == [5 + 1, 1]  # the Love meter has one too
