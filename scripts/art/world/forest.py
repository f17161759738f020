"""The deep forest round a clearing, darker the further in it stands."""

import numpy as np

from art.kit.picture import Field, Mask, Picture, blit, flip, stand
from art.world.ground import Ground
from art.world.paint import WORLD, cast_shadow
from art.world.trees import wild_tree

KINDS = 70
GLOOM = np.array([35, 29, 71])
GLOOM_DEPTH, DEEPEST_GLOOM = 150, 0.66


def plant(
    ground: Ground,
    open_ground: Mask,
    depth: Field,
    snowy: float,
    bare_share: float,
    size: float = 1,
    most_shades: int = 170,
) -> Picture:
    """Returns RGBA. No tree hides open ground, since actors are drawn over all of this."""
    rng = ground.rng
    seeds = rng.integers(2**16, size=KINDS)
    kinds = [wild_tree(int(seed), snowy, bare_share, size) for seed in seeds]
    height, width = open_ground.shape
    margin = 120
    forbidden = np.pad(open_ground, margin)
    crowns = np.zeros_like(ground.marks)
    tree_depth = np.zeros(crowns.shape)
    shadows = np.zeros_like(open_ground)
    spots = [
        (x + row % 2 * 15 + int(rng.integers(-9, 10)), y + int(rng.integers(-7, 8)))
        for row, y in enumerate(range(8, height + 70, round(22 * size)))
        for x in range(-10, width + 20, round(30 * size))
    ]
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        for kind in rng.integers(KINDS, size=4):  # where a tall tree will not fit, a sapling may
            tree = flip(kinds[kind]) if rng.random() < 0.1 else kinds[kind]
            rows, columns = tree.shape
            under = forbidden[y + margin - rows :, x + margin - columns // 2 :][:rows, :columns]
            if not (under & (tree > 0)).any():
                deep = depth[np.clip(y - rows // 3, 0, height - 1), np.clip(x, 0, width - 1)]
                stand(crowns, tree, x, y)
                stand(tree_depth, (tree > 0) * (max(deep, 1) + rng.uniform(0, 22)), x, y)
                shadow = cast_shadow(np.pad(tree > 0, ((0, 20), (0, 36))), rows)
                blit(shadows, shadow, x - columns // 2, y - rows)
                break
    ground.tone += shadows * 2
    ground.marks[crowns > 0] = 0  # or a bulb behind a tree would still glow at dusk
    pixels = WORLD.rgba(np.where(crowns > 0, crowns, ground.picture()))
    bands = np.floor(depth / 14 + ground.checker * 0.3) * 14
    gloom = (np.where(crowns > 0, tree_depth, bands) / GLOOM_DEPTH).clip(0, 1)
    gloom = (np.round(gloom * 10) / 10 * DEEPEST_GLOOM)[..., None]
    pixels[..., :3] = pixels[..., :3] * (1 - gloom) * (1 - gloom * (0.25, 0.2, 0)) + GLOOM * gloom
    _merge_rare_shades(pixels, gloom[..., 0] > 0, most_shades)
    return pixels


def _merge_rare_shades(pixels: Picture, where: Mask, most: int) -> None:
    """So that the sheet fits a palette, which makes its file a third of the size."""
    packed = pixels[where].view(np.uint32)[:, 0]
    shades, which, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours = shades[:, None].view(np.uint8).astype(int)
    kept = colours[np.argsort(-counts, kind="stable")[:most]]
    nearest = np.square(colours[:, None] - kept).sum(axis=2).argmin(axis=1)
    pixels[where] = kept[nearest][which]
