import pytest

from snowcastle.rules.defender import enemy_arrays, queries
from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import (
    BuildMine,
    CastleHit,
    PlaceLure,
    PlacePiece,
    StartWave,
    Undo,
    UpgradeTower,
)
from snowcastle.rules.defender.refusals import card_fault
from snowcastle.rules.defender.roads import LANES_A_TILE
from snowcastle.rules.refusal import refuse
from tests.rules.defender.scenes import CONTENT, RICH, SITE, STRAIGHT, Scene

END = Hex(3, 0)


def loop():
    """From (1, 0), one road goes round by (2, -1) and one by (1, 1); they meet at (2, 0)."""
    scene = Scene("continuous", road=1)
    scene.lay("fork", (1, 0), (0, 2, 4))
    scene.lay("bend", (2, -1), (3, 4))
    scene.lay("bend", (1, 1), (0, 1))
    scene.lay("fork", (2, 0), (1, 3, 5))
    return scene


@pytest.mark.parametrize("seed", range(10))
def test_a_run_opens_with_the_castle_two_tiles_ten_lives_and_200_gold(seed):
    state = new_state(CONTENT, "continuous", seed)
    assert (state.tiles[0].at, len(state.tiles[0].edges)) == ((0, 0), 1)
    assert [len(tile.edges) for tile in state.tiles[1:]] == [2, 2]
    assert (state.lives, state.gold) == (10, 200)


@pytest.mark.parametrize(
    ("piece", "edges", "cost", "cooldown", "slots", "ways_in"),
    [
        ("straight", (2, 5), 50, 15, 2, 1),
        ("curve", (0, 2), 50, 15, 2, 1),
        ("bend", (1, 2), 50, 15, 2, 1),
        ("dead_end", (2,), 50, 15, 2, 1),
        ("camp", (2, 4), 50, 15, 0, 1),
        ("fork", (0, 2, 5), 75, 20, 2, 2),
        ("cross", (0, 2, 3, 5), 100, 25, 2, 3),
        ("star", (0, 1, 2, 3, 5), 150, 35, 2, 4),
        ("crossroads", (0, 1, 2, 3, 4, 5), 200, 45, 2, 5),
    ],
)
def test_each_piece_has_its_price_cooldown_slots_and_ways_in(
    piece, edges, cost, cooldown, slots, ways_in
):
    scene = Scene()
    assert scene.do(PlacePiece(piece, END, edges)) == -cost
    assert sum(at == END for at, _ in queries.free_slots(scene.world)) == slots
    assert len(scene.world.board.spawn_points) == ways_in
    scene.run(cooldown - 0.1)
    assert card_fault(scene.world, piece) == refuse("cooling_down", piece=piece, seconds=1)
    scene.run(0.1)
    assert card_fault(scene.world, piece) is None


@pytest.mark.parametrize(("level", "seconds"), [(1, 13.5), (3, 10.5)])
def test_quick_deploy_shortens_cooldowns(level, seconds):
    scene = Scene(lab={"quick_deploy": level})
    scene.lay("straight", END)
    while scene.refusal(PlacePiece("straight", Hex(4, 0), STRAIGHT)):
        scene.step()
    assert scene.game.seconds == seconds


def test_turning_a_card_shows_every_layout_and_a_fork_starts_as_a_t():
    counts = [len(piece.layouts) for piece in CONTENT.pieces.values()]
    assert counts == [3, 6, 6, 20, 15, 6, 1, 6, 15]
    assert {0, 3} < set(CONTENT.pieces["fork"].layouts[0])
    assert set(queries.layouts_at(Scene().world, "bend", END)) == {(1, 2), (2, 3)}
    assert queries.open_spots(Scene().world, "bend") == [END]


@pytest.mark.parametrize(
    ("piece", "at", "edges", "reason"),
    [
        ("straight", (7, 7), (2, 5), "must join a road"),
        ("straight", (3, 0), (0, 3), "must join a road"),
        ("straight", (2, 1), (1, 4), "must join a road"),
        ("straight", (3, 0), (1, 2), "does not have that shape"),
        ("straight", (0, 0), (2, 5), "castle cannot be replaced"),
        ("straight", (1, 0), (2, 5), "already there"),
        ("bend", (1, 0), (1, 2), "cut a road off"),
        ("bend", (1, 0), (4, 5), "cut a road off"),
        ("moat", (3, 0), (2, 5), "no such piece"),
    ],
)
def test_a_refusal_says_why(piece, at, edges, reason):
    assert reason in Scene().refusal(PlacePiece(piece, Hex(*at), edges))


def test_the_last_way_in_cannot_be_walled_off():
    scene = Scene(road=1)
    scene.lay("bend", (2, 0), (1, 2))
    assert "one way in" in scene.refusal(PlacePiece("bend", Hex(2, -1), (3, 4)))


def test_an_edge_facing_a_blank_side_is_a_stub_and_no_spawn_point():
    scene = Scene(road=1)
    scene.lay("bend", (2, 0), (1, 2))
    scene.lay("fork", (2, -1), (1, 3, 4))
    assert [(point.at, point.edge) for point in scene.world.board.spawn_points] == [((2, -1), 1)]


@pytest.mark.parametrize(
    ("piece", "edges", "place"),
    [("straight", (2, 5), (105, 60.62)), ("dead_end", (2,), (90, 51.96))],
)
def test_enemies_enter_at_an_open_edge_or_the_end_of_a_dead_end(piece, edges, place):
    scene = Scene()
    scene.lay(piece, END, edges)
    scene.step(StartWave())
    assert scene.spawned()[0].place == pytest.approx(place, abs=0.01)


def test_pieces_wait_for_the_build_phase_but_towers_do_not():
    scene = Scene()
    scene.step(StartWave())
    assert "build phase" in scene.refusal(PlacePiece("straight", END, STRAIGHT))
    assert scene.build("arrow")


def test_replacing_refunds_its_towers_and_half_of_their_levels():
    scene = Scene()
    scene.build("arrow")
    scene.build("shotgun", slot=1)
    scene.do(UpgradeTower(SITE, 0))
    scene.state.gold = 0
    assert scene.lay("fork", SITE, (0, 2, 5)) == 100 + 75 + 60 - 75
    assert scene.state.towers == []


@pytest.mark.parametrize(("command", "word"), [(BuildMine, "mine"), (PlaceLure, "lure")])
def test_mines_and_lures_stop_replacing(command, word):
    scene = Scene(ore={SITE: "iron"})
    scene.do(command(SITE))
    assert f"a {word} cannot be replaced" in scene.refusal(PlacePiece("fork", SITE, (0, 2, 5)))


def test_walkers_on_a_replaced_tile_lose_no_progress():
    scene = Scene("continuous")
    scene.run(18)
    before = enemy_arrays.enemies(scene.world).to_castle
    scene.lay("bend", (2, 0), (1, 2))
    after = enemy_arrays.enemies(scene.world).to_castle
    assert len(after) == 9
    assert (after <= before).all()
    assert after[0] == before[0]


def test_equal_roads_share_the_traffic():
    scene = loop()
    scene.run(45)
    on_tile = scene.state.horde.lane // LANES_A_TILE
    assert {2, 3} <= set(on_tile.tolist())


def test_enemies_take_the_shortest_road():
    scene = loop()
    scene.lay("cross", (1, 0), (0, 2, 4, 5))
    scene.lay("cross", (2, 0), (1, 2, 3, 5))
    scene.run(45)
    assert set((scene.state.horde.lane // LANES_A_TILE).tolist()) == {0, 1, 4}


def test_walkers_turn_back_from_a_loop_that_is_cut_before_them():
    scene = loop()
    scene.run(28)
    walking = set(scene.state.horde.id.tolist())
    scene.lay("curve", (1, 0), (2, 4))
    scene.run(90)
    assert walking <= {hit.id for hit in scene.events(CastleHit)}


def test_a_ghost_shows_the_route_that_it_would_make():
    scene = Scene()
    (ghost,) = queries.ghost_routes(scene.world, PlacePiece("curve", END, (0, 2)))
    assert len(scene.state.tiles) == 3
    scene.lay("curve", END, (0, 2))
    (point,) = scene.world.board.spawn_points
    assert (queries.route(scene.world, point) == ghost).all()
    assert ghost[0] == pytest.approx(point.place)
    assert ghost[-1] == pytest.approx((-2, 3), abs=0.6)
    assert queries.ghost_routes(scene.world, PlacePiece("curve", CASTLE, (0, 2))) == []


def test_undo_takes_back_a_build_phase_in_full():
    scene = Scene(road=3, ore={Hex(4, 0): "gems"})
    scene.lay("straight", (4, 0))
    scene.build("cannon", Hex(4, 0))
    scene.do(BuildMine(Hex(4, 0)), PlaceLure(Hex(4, 0)))
    scene.run(2)
    assert [scene.do(Undo()) for _ in range(4)] == [75, 100, 100, 50]
    assert (scene.state.gold, scene.state.zone, len(scene.state.tiles)) == (RICH, 1, 4)
    scene.do(PlacePiece("straight", Hex(4, 0), STRAIGHT), PlaceLure(SITE))


def test_undo_ends_once_the_enemy_moves():
    scene = Scene("continuous")
    scene.build("arrow")
    assert scene.refusal(Undo()) is None
    scene.step()
    assert "nothing to take back" in scene.refusal(Undo())
