"""Each toy's parts as "<id>.<part>", with a picture for the almanac and an icon."""

from functools import partial

import numpy as np
from PIL import Image

from art.kit.picture import Picture, trim
from art.kit.sheet import Sheet
from art.world import landmarks, props, toys
from art.world.paint import WORLD, add_standing
from art.world.props import group

_TURNS = (0, 0.25, 0.5, 0.75)
_ICON = 14


def draw() -> Sheet:
    sheet = Sheet(WORLD, tight=True)
    add = partial(add_standing, sheet, lamps=False)
    sheet.add("thin_ice.sheet", [toys.thin_ice(cracks) for cracks in (0, 2, 4, 6, 9)], (50, 48))
    sheet.add("thin_ice.hole", toys.thin_ice(0, broken=True), (50, 48))
    add("thin_ice.sign", [toys.warning_sign()], 1)
    for name, turned in (("across", np.copy), ("down", np.transpose)):
        frames = [turned(toys.cracker(spent)) for spent in (False, True)]
        add(f"cracker.{name}", frames, len(frames[0]) // 2 - 4)
    add("cracker.ring", [toys.pull_ring()], 4)
    add("sweet_cart.shut", [toys.sweet_cart(turn, False) for turn in _TURNS], 5)
    add("sweet_cart.open", [toys.sweet_cart(0, True)], 5)
    add("drawbridge.winch", [toys.winch(turn) for turn in _TURNS], 3)
    add("barn.standing", [landmarks.barn()], 28)
    add("barn.fallen", [toys.fallen_barn()], 16)
    add("sled.waiting", [toys.sled(0)], 2)
    add("sled.running", [toys.sled(1), toys.sled(2)], 2)
    add("train.engine", [toys.engine(turn) for turn in _TURNS], 4, 12)
    add("train.wagon", [toys.ore_wagon(turn) for turn in _TURNS], 4, 12)
    add("train.coal", [toys.coal_heap()], 4)
    add("train.lever", [toys.lever(False), toys.lever(True)], 3)
    add("beacon.cold", [toys.beacon(None)], 3)
    add("beacon.burning", [toys.beacon(flame) for flame in range(3)], 3)
    add("avalanche.horn", [toys.horn()], 3)
    sheet.add("avalanche.snow", [toys.cornice(height, height) for height in (8, 12, 17, 22)])
    sheet.add("avalanche.heap", [toys.heap(seed) for seed in range(3)])
    add("great_bell.frame", [toys.belfry()], 3)
    sheet.add("great_bell.bell", [toys.bell(tilt) for tilt in np.linspace(-0.75, 0.75, 9)], (28, 0))
    add("crane.tower", [toys.crane_tower()], 5)
    add("crane.stack", [props.crates()], 8)
    sheet.add("crane.crate", props.crate(22))
    sheet.add("crane.hook", toys.hook())
    add("conveyor.machine", [toys.parcel_machine(turn) for turn in _TURNS], 5)
    sheet.add("conveyor.parcel", [toys.parcel(False), toys.parcel(True)], fps=3)
    for name, (picture, emblem) in _portraits().items():
        add(f"{name}.picture", [picture], 2)
        sheet.add(f"{name}.icon", _icon(trim(picture if emblem is None else emblem)))
    return sheet


def _portraits() -> dict[str, tuple[Picture, Picture | None]]:
    """With the part that makes a better icon than the whole."""
    sign, winch, bell, crate = toys.warning_sign(), toys.winch(0), toys.bell(0.2), props.crate(18)
    return {
        "thin_ice": (group(101, 40, (toys.thin_ice(9)[::3], 0, 0), (sign, 30, 10)), sign),
        "cracker": (toys.cracker(), None),
        "sweet_cart": (toys.sweet_cart(0, True), None),
        "drawbridge": (group(71, 32, (winch, -20, 0), (winch, 20, 0)), winch),
        "barn": (landmarks.barn(), None),
        "sled": (toys.sled(0), landmarks.TYPED["reindeer"]),
        "train": (
            group(101, 40, (toys.ore_wagon(0), -28, 0), (toys.engine(0), 16, 0)),
            toys.engine(0),
        ),
        "beacon": (toys.beacon(0), None),
        "avalanche": (toys.horn(), None),
        "great_bell": (group(65, 78, (toys.belfry(), 0, 0), (bell, 0, 4)), bell),
        "crane": (group(71, 86, (toys.crane_tower(), -10, 0), (crate, 20, 0)), crate),
        "conveyor": (
            group(81, 44, (toys.parcel_machine(0), -8, 0), (toys.parcel(False), 28, 0)),
            toys.parcel(False),
        ),
    }


def _icon(picture: Picture) -> Picture:
    image = Image.fromarray(picture[1:-1, 1:-1].copy())
    image.thumbnail((_ICON, _ICON), Image.Resampling.NEAREST, reducing_gap=None)
    return landmarks.inked(np.asarray(image))
