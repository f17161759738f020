"""What is drawn: it covers the content, keeps up with the board, and fits the window."""

import itertools

import numpy as np
import pytest

from snowcastle.rules.defender import messages, shapes
from snowcastle.rules.defender.hexes import EDGES, Hex
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender import routes
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.board.terrain import Terrain
from tests.ui.defender.scenes import FAR, ROAD_END, begin, skip, slot_spot

ROAD_COLOURS = {(240, 208, 150), (217, 168, 102), (184, 122, 68)}
LAYOUTS = [layout for count in EDGES for layout in itertools.combinations(EDGES, count + 1)]


def test_every_tile_shows_bare_road_wherever_the_rules_walk_an_enemy():
    for index, layout in enumerate(LAYOUTS):
        slab = tile_art.slab(tile_art.Look(Hex(index, 1), layout, "road"))
        x, y = pixels(*np.vstack([line[1:] for line in shapes.road_lines(layout)]).T)
        under = slab[(y + tile_art.ANCHOR[1]).astype(int), (x + tile_art.ANCHOR[0]).astype(int)]
        assert set(map(tuple, under[:, :3].tolist())) <= ROAD_COLOURS, layout


def test_everything_in_the_content_tables_has_its_art(desk):
    content = load_content()
    upgrades = [each.unlocks or name for name, each in (content.shop | content.lab).items()]
    names = [f"defender/{name}" for name in (*content.towers, *content.enemies, *upgrades)]
    acts = itertools.product(content.enemies, ("defeat", "attack"))
    names += [f"defender_foes/{name}_{act}" for name, act in acts]
    assert [name for name in names if name not in desk.app.sprites] == []
    for name in content.towers:
        poses = desk.app.sprites[f"defender_towers/{name}"].frames
        assert len(poses) == 16 * len(content.rules.levels)


def test_ground_that_is_repainted_bit_by_bit_ends_as_if_painted_afresh(desk):
    screen = begin(desk, "battlefield")
    canvas = desk.app.world

    def photograph(terrain):
        for _ in range(20):
            canvas.take()
            terrain.draw()
        return desk.app.renderer.photograph(canvas, -100, -40, 520, 280)

    seen = [photograph(screen.scene.terrain)]
    for command in (messages.PlacePiece("curve", ROAD_END, (0, 2)), messages.Undo()):
        screen.order(command)
        desk.wait(0.5)
        seen.append(photograph(screen.scene.terrain))
        afresh = Terrain(canvas, screen.game.world, "afresh")
        assert (seen[-1] == photograph(afresh)).all()
    assert (seen[0] != seen[1]).any()


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (2560, 1080)])
def test_no_words_overlap_or_leave_the_window(desk, size):
    desk.resize(*size)

    def check(page=None):
        """Of a page that lies over the run, only its own words, which start with its title."""
        desk.wait(0.4)
        desk.look()
        hud = desk.app.hud
        texts = [(text, box) for text, box in hud.texts if text]
        texts = texts[[text for text, _ in texts].index(page) :] if page else texts
        for text, box in texts:
            assert 0 <= box.x <= box.right <= hud.width, text
            assert 0 <= box.y <= box.bottom <= hud.height, text
        for (one, a), (other, b) in itertools.combinations(texts, 2):
            apart = a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
            assert apart or one == other, (one, other)

    for open_screen in (routes.open_home, routes.open_lab):
        open_screen(desk.app)
        check()
    screen = begin(desk, "battlefield", gold=99_999, lives=23, max_lives=23)
    check()
    desk.click(*slot_spot(desk, FAR))
    check()
    for key, page in (("i", "Briefing"), ("F1", "Controls")):
        desk.tap(key)
        check(page)
        desk.tap(key)
    screen.open_shop()
    check()
    screen.order(messages.Leave())
    skip(desk, 1)
    desk.wait(1.5)
    assert desk.sees("Heat map")
    check()
