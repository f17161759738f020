"""A hero can always be found, and told from the partner."""

import pytest

from snowcastle.render import quads
from snowcastle.ui.arena import hero_sprites
from snowcastle.ui.arena.hero_sprites import hero_animation
from tests.ui.coop.play.scenes import Scene, show


def is_a_silhouette(driver, seat):
    world = driver.app.world
    world.take()
    driver.screen.draw()
    hero = driver.screen.stage.arena_view.shown[seat]
    figure = hero_animation(world.sprites, hero.look, hero.pose, hero.view, "silhouette")
    frame = figure.frames[hero.frame_number]
    edges = frame.u, frame.u + frame.width
    return any(row[quads.U] in edges and row[quads.V] == frame.v for row in world.take())


@pytest.mark.parametrize(
    ("x", "y", "hidden"),
    [(0, -50, True), (0, 60, False), (144, 40, True), (144, 70, False), (-56, -112, False)],
    ids=["behind the keep", "before it", "behind a turret", "before it", "between the spires"],
)
def test_a_hero_is_a_silhouette_only_while_mostly_hidden(driver, x, y, hidden):
    scene = Scene.in_a_wave()
    scene.state.keep_stage = "palace"
    scene.piece("turret", 6, 2)
    show(driver, scene)
    scene.put(0, x, y)
    assert is_a_silhouette(driver, 0) == hidden


def test_partners_on_one_spot_do_not_hide_each_other(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.put(0, 200, 100)
    scene.put(1, 200, 103)
    assert not is_a_silhouette(driver, 0)


def test_two_frozen_heroes_prompts_keep_to_their_own_sides(driver):
    scene = show(driver, Scene.in_a_wave())
    for first, second in [(200, 200), (201, 200), (200, 201), (230, 200), (200, 202), (200, 240)]:
        scene.put(0, first, 100).health = scene.put(1, second, 100).health = 0
        driver.wait(0.3)
        driver.look()
        shown = driver.screen.stage.arena_view.shown
        x = {text: box.x for text, box in reversed(driver.app.hud.texts)}
        rosie_is_left = shown[0].feet[0] < shown[1].feet[0]
        assert (x["F"] < x["K"]) == (x["Rosie"] < x["Theo"]) == rosie_is_left


@pytest.mark.parametrize("offset", [(32, 16), (-32, 16), (30, 8), (20, 22)])
def test_a_prompt_leaves_the_partners_name_in_sight(driver, offset):
    scene = show(driver, Scene.in_a_wave())
    scene.put(0, 200, 100)
    scene.put(1, 200 + offset[0], 100 + offset[1]).snow = 0
    driver.wait(0.5)

    assert driver.sees("L Hold to dig")
    labels = driver.screen.heads_up._labels
    assert not labels._prompts[1].overlaps(labels._tags[0])


def test_a_hero_shows_through_a_toy(driver):
    game = driver.play("coop", level="village").game
    cart = game.state.toys[0]
    game.arena.physics.place(game.hero(0), cart.x, cart.y - 6)
    assert is_a_silhouette(driver, 0)


def test_the_heroes_poses_are_composed_before_the_fight(driver, monkeypatch):
    scene = show(driver)
    for _ in range(120):
        driver.screen.field.draw(0, grid=False)
        driver.app.world.take()
    monkeypatch.delattr(hero_sprites, "compose")
    hero, poses = scene.game.hero(0), set()
    for activity in ("idle", "walk", "down", "carry", "push", "slide", "work"):
        for hero.facing in (0, 1.5, -1.5):
            hero.activity, hero.vx, hero.since = activity, 50, -9
            driver.screen.field.draw(0, grid=False)
            poses.add(driver.screen.stage.arena_view.shown[0][1:3])
    assert len(poses) == 21
