"""Terrain, rare tiles and lone towers."""

import pytest

from snowcastle.rules.defender import queries
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import Hex, neighbours
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import (
    BuildTower,
    PieceDealt,
    PlacePiece,
    PlaceStamp,
    Undo,
)
from tests.rules.defender.scenes import CONTENT, SITE, STRAIGHT, Scene

END = Hex(3, 0)


def with_rare_tile(piece, edges=STRAIGHT, **options):
    scene = Scene(**options)
    scene.state.dealt = [piece]
    assert scene.lay(piece, END, edges) == 0
    return scene


@pytest.mark.parametrize("seed", range(1, 13))
def test_every_ore_and_ruin_can_be_reached_without_a_bridge(seed):
    world = DefenderGame(CONTENT, new_state(CONTENT, "continuous", seed)).world
    reached = list(world.board.frontier)
    seen = set(reached)
    for at in reached:
        fresh = [n for n in neighbours(at) if n.ring < 15 and n not in seen]
        seen.update(fresh)
        reached += filter(world.is_open_ground, fresh)
    ruins = {at for at, kind in world.terrain.items() if kind == "ruin"}
    assert {*world.patches, *ruins} <= set(reached)
    assert set(world.terrain.values()) == set(CONTENT.terrain)


@pytest.mark.parametrize(("terrain", "word"), [("mountain", "mountain"), ("lake", "Bridge")])
def test_mountains_and_lakes_stop_a_road(terrain, word):
    assert word in Scene(terrain={END: terrain}).refusal(PlacePiece("straight", END, STRAIGHT))


def test_a_bridge_crosses_a_lake_once_and_undo_gives_it_back():
    scene = with_rare_tile("bridge", terrain={END: "lake"})
    assert "dealt" in scene.refusal(PlacePiece("bridge", Hex(4, 0), STRAIGHT))
    scene.do(Undo())
    assert scene.state.dealt == ["bridge"]


def test_a_hill_adds_a_quarter_to_range():
    scene = Scene(terrain={SITE: "hill"})
    assert scene.world.posts[scene.build("arrow").id].stats.range == 10


def test_a_ruin_gives_one_choice_of_relics():
    scene = Scene(terrain={END: "ruin"})
    scene.lay("straight", END)
    assert scene.refusal(Undo())
    scene.lay("curve", END, (0, 2))
    assert (len(scene.state.offer), scene.state.offers_waiting) == (3, 0)


def test_a_tile_is_dealt_every_minute_and_blueprints_widen_the_deck():
    scene = Scene("continuous")
    scene.run(121)
    assert scene.times(PieceDealt) == [60, 120]
    assert set(scene.state.dealt) <= {"bridge", "crossing", "bastion", "tar"}


def test_a_bastion_has_three_slots():
    assert with_rare_tile("bastion").world.slot_count(END) == 3


def test_tar_slows_walkers_and_not_flyers():
    scene = with_rare_tile("tar")
    spot = scene.spot(scene.build("slow", END), 12)
    walker, flyer = scene.stand(spot), scene.stand(spot, "flyer")
    scene.run(0.2)
    assert [scene.seen(each, "slowed") for each in (walker, flyer)] == [True, False]


def test_a_crossings_two_roads_do_not_join():
    scene = with_rare_tile("crossing", (0, 2, 3, 5))
    assert scene.world.board.frontier == [Hex(4, 0)]


def test_a_lone_tower_fires_from_the_nearest_road_tile():
    scene, charged = Scene(), Hex(5, -3)
    assert scene.refusal(BuildTower("arrow", charged, 0))
    scene.state.energized.append(charged)
    spot = scene.spot(scene.build("slow", Hex(2, 0)), 4.5)
    scene.build("arrow", charged)
    assert scene.refusal(BuildTower("arrow", charged, 1))
    assert scene.world.posts[2].stand == complex(*charged.centre)
    goblin = scene.stand(spot)
    scene.run(0.5)
    assert scene.harm(goblin) == [7.5]


def test_a_stamp_is_bought_and_undone_as_one():
    scene, stamp = Scene(), PlaceStamp("straight", END, STRAIGHT, ("arrow", "slow"))
    scene.state.gold = 224
    assert "1 more gold" in scene.refusal(stamp)
    scene.state.gold = 225
    assert scene.do(stamp) == -225
    assert [tower.kind for tower in scene.state.towers] == ["arrow", "slow"]
    assert scene.do(Undo()) == 225
    assert (len(scene.state.tiles), scene.state.towers) == (3, [])


def test_the_overlay_shows_how_far_enemies_get():
    scene = Scene("continuous", road=3)
    scene.run(25)
    assert set(queries.reach(scene.world)) == {Hex(2, 0), END}
