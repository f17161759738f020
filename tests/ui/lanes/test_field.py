import pytest

from snowcastle.render import quads
from snowcastle.render.canvas import GROUND, SHADOWS
from snowcastle.rules.arena.messages import LobIntercepted
from snowcastle.ui.arena import view
from snowcastle.ui.lanes.field.scenery import IN_FRONT
from tests.ui.lanes.scenes import match, put, put_out, warm_up
from tests.window.drawn import Drawn

pytestmark = pytest.mark.usefixtures("pseudo_language")


def drawn(driver):
    driver.app.world.take()
    driver.screen.draw()
    return Drawn(driver.app.world)


def test_a_giant_at_the_back_of_a_cave_does_not_show_over_the_plates(driver):
    screen = driver.play("lanes", bots=("idle",), teams=(3, 1))
    driver.wait(0.1)
    screen.game.arenas[0].spawn(-60, "snowman_behemoth", (0, -screen.game.content.strip.cave_depth))
    screen.draw()
    rows = driver.app.world.take()
    strip_middle = abs(rows[:, quads.X] + rows[:, quads.WIDTH] / 2 - screen.stage.shift(0)) < 20
    (giant, *_) = rows[strip_middle & (rows[:, quads.DEPTH] == -40)]
    assert driver.app.world.to_hud(0, giant[quads.Y])[1] >= screen.stage.plate(0).y


def written(driver):
    driver.app.world.written.clear()
    driver.screen.draw()
    return driver.app.world.written


@pytest.mark.parametrize("teams", [2, 3])
def test_a_giants_damage_never_rises_under_a_plate(driver, teams):
    game = warm_up(driver, (teams, 1))
    driver.screen.run.bots.clear()
    driver.tap("e")
    put(game, 0, 100)
    game.arenas[0].spawn(-99, "snowman_behemoth", (0, game.content.strip.sentry_line + 2))
    driver.hold("f")
    tops = []
    for _ in range(12):
        driver.wait(0.1)
        tops += [driver.app.world.to_hud(0, y)[1] for _, _, y, _ in written(driver)]
    assert min(tops) > driver.screen.stage.plate(0).bottom


def test_snowballs_blocked_side_by_side_are_announced_once(driver):
    game = match(driver)
    game.arena_events[0] = [LobIntercepted(0, 100), LobIntercepted(8, 102)]
    driver.screen._strips.after_tick()
    assert [words for words, *_ in written(driver)] == ["Blocked!"]


def test_the_sky_and_the_icebergs_are_part_of_the_ground_picture(driver):
    driver.play("lanes", bots=("idle",), teams=(3, 2))
    world, stage = drawn(driver), driver.screen.stage
    sky, sea = (world.rows(f"lanes_land/{name}")[0] for name in ("skyline", "offing"))
    assert sky[quads.DEPTH] == sea[quads.DEPTH] == GROUND
    assert stage.to_hud(0, 0, sky[quads.Y])[1] < 0
    assert stage.ledger(0).bottom < stage.to_hud(0, 0, sea[quads.Y] + sea[quads.HEIGHT] / 2)[1]


def test_a_frozen_lanes_crystals_lie_under_its_enemies(driver):
    game = match(driver)
    game.state.players[0].kit.capsules = 1
    put(game, 96, 100)
    driver.tap("t")
    world = drawn(driver)
    assert {row[quads.DEPTH] < SHADOWS for row in world.rows("lanes/shards")} == {True}
    assert "effects/shatter" not in world


def test_a_hearth_has_a_rim_only_while_it_is_attacked(driver):
    game = match(driver)
    put(game, 130, 240)
    assert "lanes/hearth_besieged.0.0" not in drawn(driver)
    game.arenas[0].spawn(-98, "gingerbread", (0, game.content.strip.hearth.top - 10), toughness=99)
    driver.wait(3)
    world = drawn(driver)
    assert "lanes/hearth_besieged.0.0" in world
    assert "lanes/hearth.1.0" in world


def test_a_giants_blow_does_not_white_out_the_hearth(driver):
    game = match(driver)
    put(game, 130, 240)
    game.arenas[0].spawn(-98, "golem", (0, game.content.strip.hearth.top - 16), toughness=99)
    driver.wait_until(lambda: game.state.teams[0].hearth.hit_at > 0, 5)
    puffs = drawn(driver).rows("effects/puff_big")
    assert min(row[quads.DEPTH] for row in puffs) < IN_FRONT


def test_the_snow_that_a_bite_throws_up_falls_behind_the_hearth(driver):
    game = match(driver)
    put(game, 130, 240)
    game.arenas[0].spawn(-98, "gingerbread", (0, game.content.strip.hearth.top - 10), toughness=99)
    driver.wait_until(lambda: game.state.teams[0].hearth.hit_at > 0, 5)
    driver.screen._strips.views[0].particles.burst(0, 190, [(255, 0, 0)], count=5)
    driver.screen.draw()
    rows = driver.app.world.take()
    specks = rows[(rows[:, quads.RED : quads.RED + 3] == (255, 0, 0)).all(axis=1)]
    assert [depth < IN_FRONT for depth in specks[:, quads.DEPTH]] == [True] * 5


def test_a_winner_who_was_down_at_the_end_comes_back_to_cheer(driver, monkeypatch):
    game = match(driver)
    put(game, 96, 10)
    driver.wait_until(lambda: game.state.players[0].respawn_at, 3)
    game.state.players[0].respawn_at += 60
    put_out(driver, 1)
    seats = []
    monkeypatch.setattr(view, "draw_hero", lambda *arguments, **_: seats.append(arguments[2].seat))
    assert driver.sees("Winner!")
    assert not driver.sees("Back in")
    assert 0 in seats
