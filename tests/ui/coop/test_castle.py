import copy
import math

import pytest

from snowcastle.render import quads
from snowcastle.rules.coop.messages import KeepGrew
from snowcastle.rules.coop.state import Rubble
from snowcastle.ui.coop.building_art import draw_ghost, joins
from snowcastle.ui.coop.buildings import corner_joints
from snowcastle.ui.coop.castle import Castle
from tests.ui.coop.scenes import quiet_game
from tests.window.drawn import Drawn
from tests.window.driver import WindowDriver


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SNOWCASTLE_HOME", str(tmp_path_factory.mktemp("home")))
        with WindowDriver() as driver:
            yield driver.app.world


def drawn(world, game, castle=None):
    (castle or Castle(game.content)).draw(world, game, lamplight=1)
    return Drawn(world)


def test_a_wall_joins_the_pieces_beside_it_but_not_those_across_a_corner():
    assert joins((0, 0), {(0, -1), (-1, 0), (1, 1)}) == "nw"


def test_a_heap_closes_only_a_corner_that_is_open():
    assert corner_joints({(0, 0), (-1, 1)}) == [(-12, 12)]
    assert corner_joints({(0, 0), (-1, 1), (0, 1)}) == []


def test_walls_join_whatever_else_encloses(world):
    pieces = (
        ("wall", (4, 3)),
        ("gate", (4, 4)),
        ("turret", (5, 3)),
        ("cannon", (3, 3)),
        ("radar", (4, 2)),
    )
    picture = drawn(world, quiet_game(*pieces))
    assert "castle/wall_esw_0" in picture
    assert "castle/gate_side_0" in picture
    assert "castle/gate_side_mat" in picture


@pytest.mark.parametrize(("share", "damage"), [(1, 0), (0.6, 1), (0.2, 2), (0, 3)])
def test_the_keep_shows_its_stage_and_its_damage(world, share, damage):
    game = quiet_game()
    game.keep.health *= share
    for stage, name in enumerate(game.content.shop.keep):
        game.state.keep_stage = name
        assert f"castle/keep{stage + 1}_{damage}" in drawn(world, game)


def test_every_building_in_the_shop_can_be_drawn_in_any_state_without_changing_it(world):
    for kind in quiet_game().content.shop.buildings:
        game = quiet_game((kind, (4, 3)))
        piece = game.building_at((4, 3))
        draw_ghost(world, game, kind, (4, 4), allowed=False)
        assert "castle/refused" in Drawn(world)
        for share in (0.01, 0.5, 0.99):
            piece.health, piece.wrapping = piece.max_health * share, share
            before = copy.deepcopy(game.state)
            drawn(world, game)
            assert game.state == before


def test_a_cannon_points_where_it_aims_until_it_is_wrapped(world):
    game = quiet_game(("cannon", (4, 3)))
    piece = game.building_at((4, 3))
    game.state.towers[piece.id].aim = -math.pi / 2
    assert drawn(world, game).rows("towers/cannon", frame=12)
    piece.wrapped = True
    picture = drawn(world, game)
    assert "castle/wrapped" in picture
    assert "towers/cannon" not in picture


def test_a_gate_opens_for_a_hero(world):
    game = quiet_game(("gate", (-5, -3)))
    assert drawn(world, game).rows("castle/gate_0", frame=0)
    game.hero(0).x, game.hero(0).y = -120, -60
    assert drawn(world, game).rows("castle/gate_0", frame=-1)


def test_a_new_building_rises_out_of_the_snow(world):
    game = quiet_game(("turret", (4, 3)))
    [grown] = drawn(world, game).rows("castle/turret_0")
    game.building_at((4, 3)).built_at = game.now - 0.05
    [rising] = drawn(world, game).rows("castle/turret_0")
    assert rising[quads.Y] > grown[quads.Y] + 5


def test_the_keep_turns_see_through_only_while_it_hides_someone(world):
    game = quiet_game()
    castle = Castle(game.content)
    alphas = []
    for game.hero(0).x, game.hero(0).y in ((0, 60), (0, -44), (150, -44)):
        castle.update(1)
        alphas.append(drawn(world, game, castle).rows("castle/keep1_0")[0][quads.ALPHA])
    assert alphas == pytest.approx([1, 0.45, 1])


def test_the_old_keep_stands_until_the_new_one_has_come_up_in_front_of_it(world):
    game = quiet_game()
    castle, game.state.keep_stage = Castle(game.content), "keep"
    castle.update(0, [KeepGrew(1)])
    castle.update(0.1)
    assert "castle/keep1_0" in drawn(world, game, castle)
    castle.update(1)
    assert "castle/keep1_0" not in drawn(world, game, castle)


def test_the_new_keep_comes_up_with_its_flags_flying(world):
    game = quiet_game()
    castle, game.state.keep_stage = Castle(game.content), "keep"
    castle.update(0, [KeepGrew(1)])
    castle.update(0.3)
    assert "castle/keep2_flags" in drawn(world, game, castle)


def test_rubble_lies_where_a_wall_fell_and_the_wall_grows_out_of_it(world):
    game = quiet_game()
    game.state.rubble[5] = heap = Rubble("wall", 96, 72, game.now)
    picture = drawn(world, game)
    assert "castle/rubble_1" in picture
    assert "castle/wall__0" not in picture
    heap.progress = 0.5
    assert "castle/wall__0" in drawn(world, game)


def test_the_keep_shows_a_wrapped_defence_behind_it(world):
    game = quiet_game(("radar", (1, -2)))
    castle, alphas, game.state.keep_stage = Castle(game.content), [], "palace"
    for game.building_at((1, -2)).wrapping in (0, 1):
        castle.update(1)
        drawn(world, game, castle)
        alphas.append(castle.alpha)
    assert alphas == pytest.approx([1, 0.45])
