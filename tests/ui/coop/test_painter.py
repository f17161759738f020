import numpy as np
import pytest

from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.maps import lay_out
from snowcastle.storage.coop_content import load_content
from snowcastle.ui.coop.map_looks import look_of
from snowcastle.ui.coop.painter.painting import paint

PLANS = load_content().maps
EVERYTHING = """
####~~##########
~~~~~~.....**...
.T..==..K..**.#.
....~~....::....
.L..~~..........
.=..~~.......O..
"""


def painted(**keys):
    level = Level("Painted", endless=True, **keys)
    layout = lay_out(PLANS, level.map, level.terrain)
    return layout, paint(layout, look_of(level))


def colours_at(picture, layout, cells):
    places = np.array([centre_of(cell) for cell in cells]).reshape(-1, 2) - layout.middle
    xs, ys = (places + np.array(picture.shape[1::-1]) // 2).astype(int).T
    return picture[ys, xs, :3].astype(int)


@pytest.mark.parametrize("name", PLANS)
def test_the_picture_has_water_and_ice_where_the_rules_do(name):
    layout, painting = painted(map=name)
    terrain = layout.terrain()
    cells = sorted(set(terrain.field.grown(-24).cells()) - terrain.cliffs - terrain.bridges)
    red, green, blue = colours_at(painting.day, layout, cells).T
    for looks, facts in (
        ((green - red > 36) & (blue > 190), [terrain.is_ice(*centre_of(cell)) for cell in cells]),
        ((red < 72) & (green < 90) & (blue > 100), [cell in terrain.water for cell in cells]),
    ):
        assert (looks != facts).sum() <= 0.2 * sum(facts) + 8


def test_the_calm_ground_is_darker_and_flatter_and_its_water_darker_still():
    layout, painting = painted(map="blank", terrain=EVERYTHING, look="harbour")
    terrain = layout.terrain()
    cells = set(terrain.field.grown(-48).cells())
    day, calm = (
        colours_at(picture, layout, cells - terrain.barrier_cells).mean(axis=1)
        for picture in (painting.day, painting.calm)
    )
    assert calm.mean() < 0.9 * day.mean()
    assert calm.std() < 0.6 * day.std()
    assert colours_at(painting.calm, layout, cells & terrain.water).mean() < 0.7 * calm.mean()
