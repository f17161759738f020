"""Draws a hero's frames as three layers, between which the game puts hair and a hat.

Layers have no outline, since the game outlines the finished figure.
"""

from typing import NamedTuple

import numpy as np

from art.cast.hero_poses import Pose
from art.cast.puppet import Puppet, parts
from art.kit.picture import Picture, Point, blank, blit

HEADS = parts("heads")
BODIES = parts("bodies")

# Hair, hats and extras share one frame, in which the skull's grid starts here.
HEADWEAR_SIZE = (22, 28)
SKULL_TOP = 5
FACE_LEFT = {"down": 4, "side": 6}
EYE_ROW = 7
OVERHEAD = -20
ICE_HALF_WIDTH, ICE_HEIGHT = 14, 37
# The key that rubs out the hair under a hat.
NO_HAIR = "Z"
FITTED_HATS = ("bobble", "antlers", "stocking", "top")


class Layers(NamedTuple):
    body: Picture
    head: Picture
    front: Picture


def upright(pose: Pose, facing: str, metal: Picture | None = None) -> Layers:
    """`metal` recolours what the hero holds."""
    body, front = Puppet(), Puppet()
    x, y = pose.lean, pose.drop
    hands = [(hand_x + x, hand_y + y) for hand_x, hand_y in pose.hands]
    near, far = (-2.5, 3.5) if facing == "side" else (-5.5, 5.5)
    # Hands are hidden by the back when seen from behind, and by the head when held above it.
    holder = body if facing == "up" or pose.hands[0][1] < OVERHEAD else front
    if facing == "side":
        _arm(body, (far + x, y - 10), hands[1])
        if pose.scarf is not None:
            body.put(BODIES[f"scarf.{pose.scarf}"], x - 10, y - 12)
    if pose.prop:
        name, (prop_x, prop_y) = pose.prop
        if name.startswith("spade"):
            holder.fill(holder.limb(hands[0], (prop_x + x, prop_y + y), 0.9), "w")
        holder.centre(
            BODIES[name] if metal is None else metal[BODIES[name]], prop_x + x, prop_y + y
        )
    _arm(holder, (near + x, y - 10), hands[0])
    if facing != "side":
        _arm(holder, (far + x, y - 10), hands[1])
    for foot in reversed(pose.feet):
        body.stand(BODIES[f"boot.{facing}"], *foot)
    body.stand(BODIES[f"torso.{facing}"], x // 2, y - 4)
    return Layers(
        body.picture, _head_at(head(facing, pose.face), x, y + pose.nod - 12), front.picture
    )


def sliding(facing: str, frame: int) -> Layers:
    body, front = Puppet(), Puppet()
    lying = BODIES[f"lying.{facing}"]
    match facing:
        case "side":
            body.stand(lying, -8, -frame)
            body.put(BODIES[f"scarf.{frame}"], -8, -10)
            _arm(front, (0, -2.5), (12.5, -1.5))
            chin = (6, -4)
        case "down":
            body.stand(lying, 0, -14 - frame)
            _arm(front, (-8, -3), (-10.5, 1.5))
            _arm(front, (8, -3), (10.5, 1.5))
            chin = (0, 1)
        case _:
            _arm(body, (-6, -6), (-11.5, -12.5))
            _arm(body, (6, -6), (11.5, -12.5))
            front.stand(lying, 0, 2 - frame)
            chin = (0, -4)
    return Layers(body.picture, _head_at(head(facing, "joy"), *chin), front.picture)


def frozen(pose: Pose, facing: str, height: int = ICE_HEIGHT) -> Layers:
    """In a block of ice, which the game makes see-through. Nothing else in the field is square."""
    body, skull, front = upright(pose, facing)
    return Layers(np.where(front > 0, front, body), skull, _ice_block(ICE_HALF_WIDTH, 2, height))


def _ice_block(half_width: int, foot: int, height: int) -> Picture:
    ice = Puppet()
    across, down = ice.xs + half_width, ice.ys - foot + height
    block = (abs(ice.xs) < half_width) & (down > 0) & (ice.ys < foot)
    block &= (abs(ice.xs) < half_width - 1) | ((down > 1) & (ice.ys < foot - 1))
    ice.fill(block, "j")
    ice.fill(block & ((ice.xs > half_width - 4) | (ice.ys > foot - 3)), "i")
    ice.fill(block & ((down < 4) | (across < 2)), "I")
    ice.fill(block & ((abs(across + down - 13) < 1.5) | (across + down == 17)), "1")
    ice.fill(block & (abs(across + down - half_width - height - 3) < 1), "I")
    return ice.picture


def portrait(face: str) -> Layers:
    body = Puppet()
    body.stand(BODIES["shoulders"], 0, 0)
    if face == "ice":
        return Layers(body.picture, _head_at(head("down", "ouch"), 0, -3), _ice_block(13, -1, 24))
    return Layers(body.picture, _head_at(head("down", face), 0, -3), Puppet().picture)


def head(facing: str, face: str) -> Picture:
    picture = HEADS["skull"].copy()
    if facing in FACE_LEFT:
        blit(picture, HEADS[face], FACE_LEFT[facing], EYE_ROW)
    return np.where(HEADS["skull"] > 0, picture, 0).astype(np.uint8)


def styles(kind: str) -> list[str]:
    return list(dict.fromkeys(name.split(".")[1] for name in HEADS if name.startswith(f"{kind}.")))


def hair(style: str, facing: str) -> Picture:
    picture = blank(*HEADWEAR_SIZE)
    blit(picture, _view("hair", style, facing), 0, SKULL_TOP - 3)
    return picture


def hat(style: str, facing: str) -> Picture:
    picture = blank(*HEADWEAR_SIZE)
    crown = _view("hat", style, facing)
    if style in FITTED_HATS:
        picture[: len(crown) - 1] = ord(NO_HAIR)
    elif style == "hood":
        picture[:] = ord(NO_HAIR)
        picture[len(crown) - 1 : -8, 4:-3] = 0
    blit(picture, crown, 0, 0)
    if f"flaps.{style}.down" in HEADS:
        blit(picture, _view("flaps", style, facing), 0, len(crown))
    return picture


def extra(style: str, facing: str) -> Picture:
    picture = blank(*HEADWEAR_SIZE)
    if facing in FACE_LEFT:
        blit(picture, HEADS[f"extra.{style}"], FACE_LEFT[facing], SKULL_TOP + EYE_ROW - 1)
    picture[:, -3:] = 0
    return picture


def _view(kind: str, style: str, facing: str) -> Picture:
    """Things that look the same all round are typed only from the front."""
    return HEADS.get(f"{kind}.{style}.{facing}", HEADS[f"{kind}.{style}.down"])


def _head_at(picture: Picture, x: int, chin: int) -> Picture:
    layer = Puppet()
    layer.stand(picture, x, chin)
    return layer.picture


def _arm(layer: Puppet, shoulder: Point, hand: Point) -> None:
    sleeve = layer.limb(shoulder, hand, 1.7)
    layer.shade(sleeve, "Ppq")
    layer.fill(sleeve & layer.disc(*hand, 2.9), "2")
    layer.centre(BODIES["mitten"], *hand)
