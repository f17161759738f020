import pytest

from snowcastle.rules.arena.messages import LobIntercepted
from snowcastle.ui.arena import view
from snowcastle.ui.kit import quads
from snowcastle.ui.kit.canvas import GROUND, SHADOWS
from snowcastle.ui.lanes.field.scenery import IN_FRONT
from tests.ui.drawn import Drawn
from tests.ui.lanes.scenes import match, put, put_out, warm_up


def drawn(desk):
    desk.app.world.take()
    desk.screen.draw()
    return Drawn(desk.app.world)


def test_a_giant_at_the_back_of_a_cave_does_not_show_over_the_plates(desk):
    screen = desk.play("lanes", bots=("idle",), teams=(3, 1))
    desk.wait(0.1)
    screen.game.arenas[0].spawn(-60, "snowman_behemoth", (0, -screen.game.content.strip.cave_depth))
    screen.draw()
    rows = desk.app.world.take()
    strip_middle = abs(rows[:, quads.X] + rows[:, quads.WIDTH] / 2 - screen.stage.shift(0)) < 20
    (giant, *_) = rows[strip_middle & (rows[:, quads.DEPTH] == -40)]
    assert desk.app.world.to_hud(0, giant[quads.Y])[1] >= screen.stage.plate(0).y


def written(desk):
    desk.app.world.written.clear()
    desk.screen.draw()
    return desk.app.world.written


@pytest.mark.parametrize("teams", [2, 3])
def test_a_giants_damage_never_rises_under_a_plate(desk, teams):
    game = warm_up(desk, (teams, 1))
    desk.screen.run.bots.clear()
    desk.tap("e")
    put(game, 0, 100)
    game.arenas[0].spawn(-99, "papa_gnome", (0, game.content.strip.sentry_line + 2))
    desk.hold("f")
    tops = []
    for _ in range(12):
        desk.wait(0.1)
        tops += [desk.app.world.to_hud(0, y)[1] for _, _, y, _ in written(desk)]
    assert min(tops) > desk.screen.stage.plate(0).bottom


def test_snowballs_blocked_side_by_side_are_announced_once(desk):
    game = match(desk)
    game.arena_events[0] = [LobIntercepted(0, 100), LobIntercepted(8, 102)]
    desk.screen._strips.after_tick()
    assert [words for words, *_ in written(desk)] == ["Blocked!"]


def test_the_sky_and_the_icebergs_are_part_of_the_ground_picture(desk):
    desk.play("lanes", bots=("idle",), teams=(4, 2))
    world, stage = drawn(desk), desk.screen.stage
    sky, sea = (world.rows(f"lanes_land/{name}")[0] for name in ("skyline", "offing"))
    assert sky[quads.DEPTH] == sea[quads.DEPTH] == GROUND
    assert stage.to_hud(0, 0, sky[quads.Y])[1] < 0
    assert stage.ledger(0).bottom < stage.to_hud(0, 0, sea[quads.Y] + sea[quads.HEIGHT] / 2)[1]


def test_a_frozen_lanes_crystals_lie_under_its_creeps(desk):
    game = match(desk)
    game.state.players[0].kit.capsules = 1
    put(game, 96, 100)
    desk.tap("t")
    world = drawn(desk)
    assert {row[quads.DEPTH] < SHADOWS for row in world.rows("lanes/shards")} == {True}
    assert "effects/shatter" not in world


def test_a_hearth_has_a_rim_only_while_it_is_attacked(desk):
    game = match(desk)
    put(game, 130, 240)
    assert "lanes/hearth_besieged.0.0" not in drawn(desk)
    game.arenas[0].spawn(-98, "gnome", (0, game.content.strip.hearth.top - 10), toughness=99)
    desk.wait(3)
    world = drawn(desk)
    assert "lanes/hearth_besieged.0.0" in world
    assert "lanes/hearth.1.0" in world


def test_a_giants_blow_does_not_white_out_the_hearth(desk):
    game = match(desk)
    put(game, 130, 240)
    game.arenas[0].spawn(-98, "golem", (0, game.content.strip.hearth.top - 16), toughness=99)
    desk.wait_until(lambda: game.state.teams[0].hearth.hit_at > 0, 5)
    puffs = drawn(desk).rows("effects/puff_big")
    assert min(row[quads.DEPTH] for row in puffs) < IN_FRONT


def test_the_snow_that_a_bite_throws_up_falls_behind_the_hearth(desk):
    game = match(desk)
    put(game, 130, 240)
    game.arenas[0].spawn(-98, "gnome", (0, game.content.strip.hearth.top - 10), toughness=99)
    desk.wait_until(lambda: game.state.teams[0].hearth.hit_at > 0, 5)
    desk.screen._strips.views[0].particles.burst(0, 190, [(255, 0, 0)], count=5)
    desk.screen.draw()
    rows = desk.app.world.take()
    specks = rows[(rows[:, quads.RED : quads.RED + 3] == (255, 0, 0)).all(axis=1)]
    assert [depth < IN_FRONT for depth in specks[:, quads.DEPTH]] == [True] * 5


def test_a_winner_who_was_down_at_the_end_comes_back_to_cheer(desk, monkeypatch):
    game = match(desk)
    put(game, 96, 10)
    desk.wait_until(lambda: game.state.players[0].respawn_at, 3)
    game.state.players[0].respawn_at += 60
    put_out(desk, 1)
    seats = []
    monkeypatch.setattr(view, "draw_hero", lambda *arguments, **_: seats.append(arguments[2].seat))
    assert desk.sees("Winner!")
    assert not desk.sees("Back in")
    assert 0 in seats
