import math

import numpy as np
import pytest

from snowcastle.render.colours import CRIMSON, LILAC, PINK, RED, TEAL
from snowcastle.rules.arena import combat
from snowcastle.storage.codec import digest
from snowcastle.storage.wardrobe import ROSIE, THEO
from snowcastle.ui.arena.damage_numbers import DamageNumbers
from snowcastle.ui.arena.enemy_sprites import height_of
from snowcastle.ui.arena.hero_compositor import compose
from snowcastle.ui.arena.hero_sprites import colour_of, dig_pose
from snowcastle.ui.arena.heroes import RiderPose
from snowcastle.ui.arena.sprite_mapping import SpriteMapping
from tests.ui.arena.scenes import ArenaScreen, count
from tests.window.drawn import Drawn


@pytest.fixture
def stage(driver):
    stage = ArenaScreen(driver.app)
    driver.wait(0.1)
    return stage


def test_both_heroes_run_and_throw_at_once_and_are_heard(driver, stage):
    driver.hold("d", "f", "Up", "k")
    driver.wait(0.6)

    assert stage.rosie.x > -70
    assert stage.theo.y < 90
    assert {ball.seat for ball in stage.arena.state.snowballs.values()} == {0, 1}
    assert {"throw", "step"} <= set(driver.app.audio.heard)
    assert count(stage.around(stage.rosie.x, stage.rosie.y - 15, 20), PINK) > 20
    assert count(stage.around(stage.theo.x, stage.theo.y - 15, 20), TEAL) > 20


def test_a_runner_is_drawn_between_ticks_and_leaves_prints_that_fill(driver, stage):
    driver.hold("d")
    driver.wait(1.5)

    def left_edge():
        coat = np.abs(stage.around(stage.rosie.x, -26, 14) - PINK).max(axis=-1) <= 2
        return np.nonzero(coat)[1].min()

    on_the_tick = left_edge()
    stage.lag = 1 / 60
    assert left_edge() < on_the_tick
    assert count(stage.around(-60, 0, 20), LILAC) < 40 * 40

    driver.release("d")
    driver.wait(8)
    assert count(stage.around(-60, 0, 20), LILAC) == 40 * 40


def test_the_press_that_closes_a_menu_does_nothing_else(driver, stage):
    stage.busy = {0}
    driver.hold("r", "d")
    driver.wait(0.3)
    assert stage.rosie.x == -100

    stage.busy = set()
    driver.wait(0.1)
    assert stage.rosie.activity == "walk"

    driver.release("r")
    driver.wait(0.1)
    driver.tap("r")
    assert stage.rosie.activity == "slide"


def test_a_golem_announces_where_its_blow_will_land(driver, stage):
    golem = stage.spawn("golem", -62, 0)
    driver.wait_until(lambda: golem.activity == "wind_up")

    assert driver.heard("golem_windup")
    radius = stage.arena.content.enemies["golem"].slam_radius
    assert count(stage.around(golem.blow_at[0], golem.blow_at[1] + radius, 3), RED) > 0

    driver.wait_until(lambda: golem.activity == "strike")
    assert {"golem_smash", "hero_hurt"} <= set(driver.app.audio.heard)


@pytest.mark.parametrize("kind", ["gingerbread", "snowman"])
def test_a_blow_looks_the_same_drawn_with_the_crowd_as_drawn_alone(stage, kind):
    enemy, now = stage.spawn(kind, 100, 0), stage.arena.state.now
    enemy.blow_at, seen = (110, 0), set()
    for activity in ("wind_up", "strike"):
        for spent in (0.01, 0.11, 0.23, 0.39, 2):
            enemy.activity, enemy.since, enemy.until = activity, now - spent, now - spent + 0.4
            enemy.exposure = 1
            with_the_crowd = stage.around(100, -10)
            enemy.exposure = 0.5  # which has no sign, but takes it out of the crowd
            assert (stage.around(100, -10) == with_the_crowd).all(), (activity, spent)
            seen.add(with_the_crowd.tobytes())
    assert len(seen) >= 4


def test_frost_shows_in_the_colour_of_whoever_made_it(driver, stage):
    snowman = stage.spawn("snowman", 200, 0)
    snowman.frosted_by, snowman.frosted_until = 1, 1.0

    def flake(look):
        return int((np.abs(stage.around(200, -45, 10) - colour_of(look)).max(axis=-1) < 12).sum())

    assert flake(THEO) > 10
    assert flake(ROSIE) == 0

    driver.wait(1)
    assert flake(THEO) == 0


@pytest.mark.parametrize(
    ("kind", "sound"), [("gnome", "gnome_defeat"), ("papa_gnome", "papa_defeat")]
)
def test_a_beaten_enemy_falls_lies_a_moment_and_is_gone(driver, stage, kind, sound):
    enemy = stage.spawn(kind, 200, 0)
    combat.hurt_enemy(stage.arena, enemy, enemy.health, "hand", seat=0)
    driver.wait(0.7)

    assert driver.heard(sound)
    assert count(stage.around(200, -20), CRIMSON) > 10

    driver.wait(4)
    assert count(stage.around(200, -20), LILAC) == 80 * 80


def test_papa_gnome_swings_no_cane_after_a_spill(driver, stage):
    papa = stage.spawn("papa_gnome", 250, 0)
    driver.wait_until(lambda: papa.activity == "recover")

    stage.draw()

    assert "enemies/papa_gnome.idle_down" in Drawn(driver.app.world)


def test_an_enemy_that_falls_facing_away_shows_its_back(driver, stage):
    enemy = stage.spawn("gnome", 200, -100)
    driver.wait(1 / 60)
    enemy.facing = -math.pi / 2
    combat.hurt_enemy(stage.arena, enemy, enemy.health, "hand", seat=0)
    driver.wait(0.1)

    stage.draw()

    assert "enemies/gnome.defeat_up" in Drawn(driver.app.world)


def test_a_hit_shows_in_the_throwers_colour_on_an_enemy_that_flashes_white(driver, stage):
    combat.hurt_enemy(stage.arena, stage.spawn("golem", 200, 0), 1, "hand", seat=1)
    driver.wait(1 / 60)

    chest = stage.around(200, -24, 16)

    assert (np.abs(chest - colour_of(THEO)).max(axis=-1) < 12).sum() > 50


def test_two_heroes_on_one_spot_are_both_seen(driver, stage):
    def coats():
        pixels = stage.around(-100, -15)
        return count(pixels, PINK) + count(stage.around(stage.theo.x, stage.theo.y - 15), TEAL)

    apart = coats()
    stage.arena.physics.place(stage.theo, -100, 0)
    driver.wait(0.3)

    assert coats() > 0.95 * apart


def test_a_mode_can_make_one_weapon_look_and_sound_like_another(driver):
    ArenaScreen(driver.app, SpriteMapping(weapons={"hand": "rifle"}))
    driver.wait(0.1)
    driver.tap("f")

    assert driver.heard("rifle")


def test_a_whole_brawl_can_be_drawn_and_drawing_changes_nothing(driver, stage):
    for number, kind in enumerate(stage.arena.content.enemies):
        stage.spawn(kind, -100 + 55 * math.cos(number), 60 + 55 * math.sin(number))
    stage.theo.weapon = "shotgun"
    driver.hold("f", "k")

    for _ in range(60):
        driver.wait(0.15)
        before = digest(stage.arena.state)
        stage.draw()
        driver.app.world.take()
        assert digest(stage.arena.state) == before
    assert {"hit", "shotgun", "papa_laugh"} <= set(driver.app.audio.heard)


def test_a_rider_is_shown_in_the_saddle_and_not_where_their_body_waits(driver, stage):
    stage.rosie.chore = "ride"
    stage.rider_poses = {0: RiderPose(x=100, y=0, height=30, facing=0)}
    driver.wait(0.3)

    assert count(stage.around(100, -45, 20), PINK) > 20
    assert count(stage.around(-100, -15, 20), PINK) == 0


@pytest.mark.parametrize(("friend_x", "shown"), [(100, False), (130, True)])
def test_a_riders_pointer_keeps_off_a_friend(driver, stage, friend_x, shown):
    stage.rosie.chore = "ride"
    stage.rider_poses = {0: RiderPose(x=100, y=0, height=10, facing=0)}
    stage.arena.physics.place(stage.theo, friend_x, -20)
    driver.wait(0.3)
    stage.draw()

    assert ("effects/pointer.0" in Drawn(driver.app.world)) == shown


def test_each_upgrade_of_the_shovel_shows_in_the_digging():
    blades = {compose(ROSIE, dig_pose(grade), "side").frames[0].tobytes() for grade in range(4)}
    assert len(blades) == 3


def test_a_shotguns_pellets_show_as_one_number(driver, stage):
    written = []
    driver.app.world.text = lambda text, *_, **__: written.append(text)
    golem = stage.spawn("golem", 200, 0)
    for _ in range(3):
        combat.hurt_enemy(stage.arena, golem, 9, "shotgun", seat=1)
        driver.wait(1 / 60)

    stage.draw()

    assert written == ["27"]


@pytest.mark.parametrize(("apart", "shown"), [(19, ["240"]), (40, ["136", "240"])])
def test_the_numbers_of_neighbours_never_read_as_one(driver, apart, shown):
    numbers = DamageNumbers()
    for x, damage in ((0, 136), (apart, 240)):
        numbers.add(x, damage, x, 0, (255, 255, 255), "big")

    driver.app.hud.written.clear()
    numbers.draw(driver.app.hud)

    assert [words for words, _ in driver.app.hud.texts] == shown


def test_a_number_never_catches_up_with_the_one_before_it(driver):
    numbers = DamageNumbers()
    for seconds in (0.4, 0.19):
        numbers.add("hearth", 12, 0, 50, (255, 255, 255), "big", sign="-")
        numbers.update(seconds)

    driver.app.hud.written.clear()
    numbers.draw(driver.app.hud)

    (words, first), (_, second) = driver.app.hud.texts
    assert words == "-12"
    assert first.bottom < second.y


def test_a_hit_that_does_nothing_says_so(driver, stage):
    written = []
    driver.app.world.text = lambda text, *_, **__: written.append(text)
    gnome = stage.spawn("gnome", 200, 0)
    gnome.exposure = 0
    combat.hurt_enemy(stage.arena, gnome, 10, "hand", seat=0)
    driver.wait(1 / 60)

    stage.draw()

    assert written == ["0"]
    assert driver.heard("shield")


def test_a_hero_shows_through_a_wall_beside_a_friend(driver, stage):
    stage.arena.physics.place(stage.theo, stage.rosie.x + 24, 0)
    world = driver.app.world
    world.take()
    world.rect(-140, -60, 100, 70, (0, 0, 0), depth=50)
    assert stage.around(stage.rosie.x, -15, 4).mean() > 60


@pytest.mark.parametrize(("from_the_top", "shown"), [(2, False), (12, True)])
def test_no_health_bar_peeps_over_the_top_panels(driver, stage, from_the_top, shown):
    y = -180 + from_the_top
    stage.spawn("golem", 100, y + 3 + height_of(driver.app.sprites, "golem")).health /= 2
    assert bool(count(stage.around(94, y + 1, 2), RED)) == shown


def test_a_golems_health_bar_rises_over_its_fists(driver, stage):
    golem = stage.spawn("golem", 100, 0)
    golem.health /= 2
    golem.activity, golem.since, golem.until = "wind_up", -9, -1
    fists = driver.app.sprites["enemies/golem.windup"].frames[-1].anchor_y
    assert count(stage.around(94, -fists - 2, 2), RED) == 8


@pytest.mark.parametrize(("down", "y"), [(-1, -6), (1, -36)])
def test_papa_gnome_keeps_his_cane_in_one_hand_from_the_front_and_the_back(driver, stage, down, y):
    papa = stage.spawn("papa_gnome", 100, 0)
    beside_him = []
    for lean in (-0.4, 0.4):
        papa.facing = down * math.pi / 2 + lean
        beside_him.append(stage.around(100 + down * 20, y, 3))
    assert count(beside_him[0], LILAC) < 6 * 6
    assert np.array_equal(*beside_him)
