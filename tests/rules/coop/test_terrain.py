from snowcastle.rules.arena.terrain import boxes_over, cell_at
from snowcastle.rules.coop import digging
from snowcastle.rules.coop.castle import sites
from snowcastle.rules.coop.maps import lay_out
from tests.rules.coop.scenes import CONTENT, Scene

RIVER = """
.......~~.........
.......~~.........
..K....~~.........
.......~~.........
.......~~.........
.......~~.........
.......==.........
.......~~......##.
.......~~.........
"""


def river():
    return Scene.in_a_wave(map="blank", terrain=RIVER)


def test_an_enemy_walks_round_by_the_bridge():
    scene = river()
    scene.put(0, -200, -150), scene.put(1, -200, -120)
    enemy, trodden = scene.enemy("gnome", 220, 0), set()
    while enemy.x > 90 and scene.game.now < 30:
        scene.play(0.1)
        trodden.add(cell_at(enemy.x, enemy.y))
    terrain = scene.game.arena.terrain
    assert enemy.x <= 90
    assert trodden >= terrain.bridges
    assert not trodden & terrain.water


def test_water_stops_a_hero_but_not_a_snowball():
    scene = river()
    hero, enemy = scene.put(0, 80, 0), scene.dummy(180, 0)
    scene.hold(0, move_x=1, throw=True)
    scene.play(2)
    assert hero.x < 108
    assert enemy.health < enemy.max_health


def test_nothing_is_built_or_dug_on_water_cliffs_or_bridges():
    game = river().game
    for cell in ((5, 0), (5, 4), (13, 5)):
        assert sites.ground_refusal(game, "wall", cell)
        assert not digging.snow_in(game, cell)
    assert not sites.ground_refusal(game, "wall", (4, 0))


def test_a_drawn_map_moves_the_field_and_its_river_runs_on_through_the_forest():
    terrain = river().game.arena.terrain
    assert terrain.field.middle == (144, 48)
    assert {(5, -18), (6, 22)} <= terrain.water


def test_terrain_on_a_named_map_lines_up_with_the_keep_and_sinks_the_props_under_it():
    plain, flooded = (lay_out(CONTENT.maps, "village", added) for added in ("", "K........~"))
    assert flooded.cells("~") == {(9, 0)}
    assert (flooded.middle, flooded.approaches) == (plain.middle, plain.approaches)
    lantern = {prop.at for prop in plain.props} - {
        prop.at for prop in lay_out(CONTENT.maps, "village", ".........~\nK.........").props
    }
    assert lantern == {(204, -36)}


def test_boxes_cover_their_cells_exactly():
    cells = river().game.arena.terrain.barrier_cells
    assert sorted(cell for box in boxes_over(cells) for cell in box.cells()) == sorted(cells)
