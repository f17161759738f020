"""What is drawn: it covers the content, keeps up with the board, and fits the window."""

import itertools

import numpy as np
import pytest

from snowcastle.render.canvas import Canvas
from snowcastle.render.colours import PURPLE
from snowcastle.render.particles import Particles
from snowcastle.render.sprites import read_sheet
from snowcastle.rules.defender import messages, shapes
from snowcastle.rules.defender.hexes import CASTLE, EDGES, Hex
from snowcastle.rules.defender.state import CASTLE_PIECE, SOURCES, Shot, Siege, Tile
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender import icons, navigation
from snowcastle.ui.defender.board import castle, sites, tile_art
from snowcastle.ui.defender.board.horde import FLYING_HEIGHT
from snowcastle.ui.defender.board.land import Land, shaded
from snowcastle.ui.defender.board.projection import middle_of, pixels
from snowcastle.ui.defender.board.terrain import Terrain
from snowcastle.ui.defender.play import camera
from snowcastle.ui.defender.play.hud import hand
from snowcastle.ui.defender.refusals import why_not
from tests.ui.defender.scenes import (
    ALL_TOWERS,
    FAR,
    NEAR,
    ROAD_END,
    begin,
    hex_spot,
    on_hud,
    skip,
    slot_spot,
)
from tests.window.drawn import cut_off, overlapping

ROAD_COLOURS = {(240, 208, 150), (217, 168, 102), (184, 122, 68)}
LAYOUTS = [layout for count in EDGES for layout in itertools.combinations(EDGES, count + 1)]


def test_every_tile_shows_bare_road_wherever_the_rules_walk_an_enemy():
    for index, layout in enumerate(LAYOUTS):
        slab = tile_art.slab(tile_art.Look(Hex(index, 1), layout, "road"))
        x, y = pixels(*np.vstack([line[1:] for line in shapes.road_lines(layout)]).T)
        under = slab[(y + tile_art.ANCHOR[1]).astype(int), (x + tile_art.ANCHOR[0]).astype(int)]
        assert set(map(tuple, under[:, :3].tolist())) <= ROAD_COLOURS, layout


def test_everything_in_the_content_tables_has_its_art(driver):
    content = load_content()
    tables = {
        icons.of_upgrade: content.shop | content.for_sale,
        icons.of_tower: content.all_towers,
        icons.of_enemy: content.enemies,
        icons.of_relic: content.relics,
        icons.of_terrain: content.terrain,
        icons.of_rare_piece: content.rare_pieces,
        icons.of_goal: [objective.goal for objective in content.objectives.values()],
    }
    names = [icon_of(content, name) for icon_of, table in tables.items() for name in table]
    acts = itertools.product(content.enemies, ("hurt", "defeat", "attack"))
    names += [f"{icons.enemy_art(content, name)}_{act}" for name, act in acts]
    assert [name for name in names if name not in driver.app.sprites] == []
    for name in content.towers:
        poses = driver.app.sprites[f"defender_towers/{name}"].frames
        assert len(poses) == 16 * len(content.rules.levels)


def test_ground_that_is_repainted_bit_by_bit_ends_as_if_painted_afresh(driver):
    screen = begin(driver, "battlefield")
    canvas = driver.app.world

    def photograph(terrain):
        for _ in range(20):
            canvas.take()
            terrain.draw()
        return driver.app.renderer.photograph(canvas, -100, -40, 520, 280)

    seen = [photograph(screen.scene.terrain)]
    for command in (messages.PlacePiece("curve", ROAD_END, (0, 2)), messages.Undo()):
        screen.session.order(command)
        driver.wait(0.5)
        seen.append(photograph(screen.scene.terrain))
        afresh = Terrain(canvas, screen.game.world, "afresh")
        assert (seen[-1] == photograph(afresh)).all()
    assert (seen[0] != seen[1]).any()


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (2560, 1080)])
def test_no_words_overlap_or_leave_the_window(driver, size):
    driver.resize(*size)

    def check(page=None):
        """Of a page that lies over the run, only its own words, which start with its title."""
        driver.wait(0.4)
        driver.look()
        hud = driver.app.hud
        texts = [(text, box) for text, box in hud.texts if text]
        texts = texts[[text for text, _ in texts].index(page) :] if page else texts
        assert cut_off(hud, texts) == []
        assert [(one, other) for one, other in overlapping(texts) if one != other] == []

    for open_screen in (navigation.open_home, navigation.open_lab):
        open_screen(driver.app)
        check()
    begin(driver, lives=99_999, max_lives=99_999)
    check()
    screen = begin(driver, "battlefield", gold=99_999, lives=23, max_lives=23)
    check()
    driver.click(*slot_spot(driver, FAR))
    check()
    for key, page in (("i", "Briefing"), ("F1", "Controls")):
        driver.tap(key)
        check(page)
        driver.tap(key)
    screen.perform("shop", 0)
    check()
    screen.session.order(messages.Leave())
    skip(driver, 1)
    driver.wait(2.5)
    assert driver.sees("Heat map")
    check()


def test_a_new_tile_is_painted_a_square_a_frame_and_shown_when_it_lands(driver, monkeypatch):
    screen = begin(driver, "battlefield")
    for _ in range(60):
        driver.wait(1 / 60)
        driver.app.world.take()
        screen.scene.terrain.draw()
    painted, paint = [], Land.paint
    monkeypatch.setattr(Land, "paint", lambda *given: painted.append(1) or paint(*given))
    screen.session.order(messages.PlacePiece("curve", ROAD_END, (0, 2)))
    counts = []
    for _ in range(30):
        painted.clear()
        driver.wait(1 / 60)
        screen.scene.terrain.draw()
        counts.append(len(painted))
    assert max(counts) == 1
    assert counts[0] == counts[-1] == 0


def test_shade_darkens_the_grass_and_leaves_the_road_pale():
    slab = tile_art.slab(tile_art.Look(Hex(1, 1), (1, 4), "road"))
    dark = shaded(slab)
    road, grass = (slab[..., :3] == (240, 208, 150)).all(-1), slab[..., 1] > slab[..., 0] + 30.0
    assert min(road.sum(), grass.sum()) > 100
    assert (dark[road] == slab[road]).all()
    assert (dark[grass][:, 1] < slab[grass][:, 1]).all()


def test_the_opening_view_holds_the_spires_and_the_spawn_point_of_a_road_running_south(driver):
    south = [Tile(Hex(1, 0), "curve", (2, 4)), Tile(Hex(1, 1), "straight", (1, 4))]
    screen = begin(driver, tiles=[Tile(CASTLE, CASTLE_PIECE, (shapes.CASTLE_EDGE,)), *south])
    assert on_hud(driver, (0, castle.FEET[1] - castle.HEIGHT))[1] >= 0
    pin = sites.marker_place(screen.game.world.board.spawn_points[0])
    assert on_hud(driver, pin)[1] + 10 < driver.app.hud.height - hand.HEIGHT


@pytest.mark.parametrize("zoom", [camera.NORMAL, camera.FAR])
def test_no_square_of_the_ground_comes_late_when_a_tile_lands(driver, zoom):
    screen = begin(driver, "battlefield")
    screen.session.zoom_to(zoom)
    driver.wait(0.5)
    canvas = driver.app.world

    def photograph(terrain):
        canvas.take()
        terrain.draw()
        left, top, right, bottom = map(round, canvas.view)
        return driver.app.renderer.photograph(canvas, left, top, right - left, bottom - top)

    photograph(screen.scene.terrain)
    screen.session.order(messages.PlacePiece("curve", ROAD_END, (0, 2)))
    driver.wait(0.3)
    afresh = photograph(Terrain(canvas, screen.game.world, "afresh"))
    assert (photograph(screen.scene.terrain) == afresh).all()


@pytest.mark.parametrize("danger", ["boss", "siege"])
def test_dusk_falls_on_continuous_with_a_boss_or_a_siege(driver, danger):
    screen = begin(driver)

    def grass():
        x, y = (round(side * driver.app.hud.scale) for side in hex_spot(driver, NEAR))
        return np.asarray(driver.screenshot())[y + 20 : y + 60, x - 40 : x + 20, 1].mean()

    by_day = grass()
    if danger == "boss":
        skip(driver, until=lambda: len(screen.game.state.horde))
        screen.game.state.horde.source[0] = SOURCES.index("boss")
    else:
        state = screen.game.state
        state.sieges.current = Siege(1, "iron_march", state.tick)
    driver.wait(0.7)
    assert grass() < 0.8 * by_day


def test_every_card_can_be_held_over_every_kind_of_place(driver):
    screen = begin(driver, holdings=ALL_TOWERS, energized=[NEAR, Hex(1, 1)])
    planner, refused = screen.team[0].planner, set()
    places = (CASTLE, NEAR, ROAD_END, Hex(1, 1), Hex(0, 1))
    for card, at in itertools.product(itertools.chain(*planner.hand.values()), places):
        planner.pick(card)
        planner.point_at(*middle_of(at))
        notes = screen.team[0].marks.draw_ghost(card)
        if reason := why_not(screen.game, planner.command(card)):
            assert notes[0][0] == reason
            refused.add(card.kind)
    assert refused == {"piece", "tower", "mine", "lure"}


def lone_flyer(driver):
    """One that has swerved well to the side of a road, with time stopped."""
    screen = begin(driver)
    state = screen.game.state
    skip(driver, 3)
    state.horde.keep(np.arange(len(state.horde)) == 0)
    state.horde.kind[0], state.horde.id[0] = state.enemy_names.index("flyer"), 3
    driver.tap("space")
    driver.look()
    screen.scene._horde._formation._offsets[0] = 9
    return screen


def crowds_drawn(driver, monkeypatch):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "many", lambda _, *given, **options: drawn.append((*given, options)))
        driver.app.draw()
    return drawn


def enemies_drawn(driver, monkeypatch):
    """The frame, x and y of each."""
    horde = driver.screen.scene._horde
    return next(
        ([horde._frames[int(pose)] for pose in poses], x, y)
        for frame_table, poses, x, y, _ in crowds_drawn(driver, monkeypatch)
        if frame_table is horde._frame_table
    )


def test_arrows_sparks_and_lightning_end_on_a_flyer_that_flanks_the_road(driver, monkeypatch):
    screen = lone_flyer(driver)
    state, (_, x, y) = screen.game.state, enemies_drawn(driver, monkeypatch)
    place = screen.scene.enemies.x[0], screen.scene.enemies.y[0]
    chest = pytest.approx((x[0], y[0] - 3 - FLYING_HEIGHT), abs=1)
    assert abs(x[0] - pixels(*place)[0]) > 3

    state.shots.append(Shot("arrow", "arrow", 1, (0, 0), place, state.tick - 6, state.tick, 1, 3))
    arrows = driver.app.sprites["defender_board/arrow"].frames
    drawn = crowds_drawn(driver, monkeypatch)
    assert [(x[0], y[0]) for frames, _, x, y, _ in drawn if frames is arrows] == [chest]

    puffs, state.shots = [], []
    monkeypatch.setattr(Particles, "puff", lambda _, _art, x, y: puffs.append((x, y)))
    spark = messages.ShotLanded("arrow", place, 0, 1)
    screen.scene.on_events([spark, messages.LightningStruck(1, ((0, 0), place), (3,))])
    assert puffs == [chest, chest]


def test_a_hit_does_not_stay_white_while_time_is_stopped(driver, monkeypatch):
    screen = lone_flyer(driver)
    screen.game.state.horde.hit_at[0] = screen.game.state.tick
    white = driver.app.sprites["defender_enemies/flyer_struck"].frames

    def flashes():
        return enemies_drawn(driver, monkeypatch)[0][0] in white

    assert not flashes()
    screen.session.set_speed(1)
    assert flashes()
    driver.app.change_settings(flashes=False)
    assert not flashes()
    driver.app.change_settings(flashes=True)
    screen.pause()
    assert not flashes()


def test_a_boss_keeps_its_colours_when_it_is_hit_or_slowed():
    page, animations = read_sheet("defender_enemies")

    def purple(look):
        u, v, width, height, *_ = animations[f"boss{look}"].frames[0]
        return (page[v : v + height, u : u + width, :3] == PURPLE).all(-1).sum()

    assert min(purple("_struck"), purple("_chilled")) > 0.8 * purple("") > 0


def test_a_flyer_that_swerves_keeps_its_shadow_on_the_road(driver, monkeypatch):
    screen = lone_flyer(driver)
    shadows = driver.app.sprites["defender_enemies/wing_shadow"].frames
    drawn = crowds_drawn(driver, monkeypatch)
    road = pixels(screen.scene.enemies.x[0], screen.scene.enemies.y[0])
    assert [(*x, *y) for art, _, x, y, _ in drawn if art is shadows] == [pytest.approx(road, abs=3)]
