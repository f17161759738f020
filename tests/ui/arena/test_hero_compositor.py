from dataclasses import replace

import numpy as np
import pytest

from snowcastle.render.sprites import read_sheet
from snowcastle.storage.wardrobe import ROSIE, THEO, wardrobe
from snowcastle.ui.arena.hero_compositor import compose


def colours(look, pose="idle", view="down"):
    pixels = np.concatenate(compose(look, pose, view).frames).reshape(-1, 4)
    return {bytes(pixel[:3]).hex() for pixel in np.unique(pixels[pixels[:, 3] > 0], axis=0)}


@pytest.mark.parametrize("pose", ["idle", "portrait_smile"])
@pytest.mark.parametrize("key", wardrobe().choices())
def test_every_choice_looks_different(key, pose):
    choices = wardrobe().choices()[key]

    pictures = {
        compose(replace(ROSIE, **{"hat": "none", key: choice}), pose, "down").frames[0].tobytes()
        for choice in choices
    }

    assert len(pictures) == len(choices)


@pytest.mark.parametrize("hat", wardrobe().hats)
@pytest.mark.parametrize("view", ["down", "side", "up"])
def test_no_colour_of_the_undyed_layers_shows_through(hat, view):
    undyed = {"ff00ff"}.union(*wardrobe().drawn_in.values())

    assert not undyed & colours(replace(THEO, hat=hat, hair_style="curly"), "throw", view)


def test_a_frozen_hero_is_a_square_block_in_which_their_own_coat_shows():
    blocks = [
        compose(replace(THEO, coat=coat), "frozen", "down").frames[0] for coat in ("teal", "red")
    ]

    assert (blocks[0][..., 3] > 0).mean() > 0.95
    assert (blocks[0] != blocks[1]).any(axis=2).sum() > 50


def test_every_pookie_on_offer_is_drawn():
    drawn = {name.split(".")[1] for name in read_sheet("friends")[1] if name.startswith("pookie")}

    assert drawn == set(wardrobe().pookies)
