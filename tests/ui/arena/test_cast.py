"""Everyone in the snowy modes' tables has idle, move, attack, hurt and defeat animations."""

import functools

import pytest

from snowcastle.render.sprites import read_sheet, sheet_of
from snowcastle.storage import coop_content, lanes_content
from snowcastle.storage.wardrobe import ROSIE, wardrobe
from snowcastle.ui.arena.hero_compositor import compose

COOP, LANES = coop_content.load_content(), lanes_content.load_content()
FIVE = ("idle", "move", "attack", "hurt", "defeat")
EVERY_SIDE = ("", "_down", "_up")
# Each character's five poses, and for each the sides from which it is seen.
CAST = {
    "hero": dict.fromkeys(("idle", "walk", "throw", "hurt", "defeat"), ("side", "down", "up")),
    **{f"enemies/{name}": dict.fromkeys(FIVE, EVERY_SIDE) for name in COOP.enemies | LANES.creeps},
    **{
        f"friends/{name}": dict.fromkeys(FIVE, EVERY_SIDE) | {"defeat": ("",)}
        for name in COOP.shop.pets
    },
    # The Pookie neither walks nor fights: it is carried, it cheers, and it hides from blows.
    **{
        f"friends/pookie.{colour}": dict.fromkeys(
            ("idle", "carried", "cheer", "hide", "defeat"), ("",)
        )
        for colour in wardrobe().pookies
    },
}

sheet_called = functools.cache(read_sheet)


def film(character, pose, side):
    if character == "hero":
        return tuple(frame.tobytes() for frame in compose(ROSIE, pose, side).frames)
    sheet, name = sheet_of(f"{character}.{pose}"), character.split("/")[1]
    pixels, animations = sheet_called(sheet)
    frames = animations[f"{name}.{pose}{side}"].frames
    return tuple((pixels[v : v + h, u : u + w].tobytes(), x, y) for u, v, w, h, x, y, _ in frames)


@pytest.mark.parametrize("character", CAST)
def test_every_character_has_five_animations_that_move_and_are_all_different(character):
    films = {
        (pose, side): film(character, pose, side)
        for pose, sides in CAST[character].items()
        for side in sides
    }

    assert [name for name, frames in films.items() if len(set(frames)) < 2] == []
    assert len(set(films.values())) == len(films)
