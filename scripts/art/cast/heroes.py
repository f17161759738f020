"""Draws a hero's frames as three layers, between which the game puts hair and a hat.

Layers have no outline, since the game outlines the finished figure.
"""

from typing import NamedTuple

import numpy as np

from art.cast.hero_poses import Pose
from art.cast.puppet import Puppet, parts
from art.kit.picture import Picture, Point, blank, blit, swaps

HEADS = parts("heads")
BODIES = parts("bodies")

# Hair, hats and extras share one frame, in which the skull's grid starts here.
HEADWEAR_SIZE = (22, 28)
SKULL_TOP = 5
FACE_LEFT = {"down": 4, "side": 6}
EYE_ROW = 7
OVERHEAD = -20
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


def freezing(pose: Pose, facing: str, depth: int) -> Layers:
    """Snow climbs the hero, `depth` pixels up, on its way to making a snowman."""
    body, skull, front = upright(pose, facing)
    snow = Puppet()
    snow.picture = front
    snow.ball(0, -depth / 2 + 1, 7 + depth / 5, depth / 2, edge="4")
    return Layers(body, skull, snow.picture)


def frozen(facing: str, lean: int, twig: int) -> Layers:
    """A snowman in the hero's scarf, one twig raised by `twig` pixels."""
    body = Puppet()
    for side, lift in ((-1, twig), (1, 2)):
        elbow = (side * 12, -11 - lift // 2)
        body.fill(body.thread((side * 6, -9), elbow, (side * 14, -13 - lift)), "W")
        body.fill(body.thread(elbow, (side * 15, -11 - lift // 2)), "W")
    body.ball(0, -6, 9, 7)
    if facing != "up":
        for y in (-8, -4):
            body.fill(body.disc(2 * (facing == "side"), y, 1), "8")
    body.put(BODIES["torso.down"][:2], lean - 6, -13)
    body.put(BODIES["scarf.0"][:, ::-1], lean + 3, -12)
    snow_head = swaps("S1 s3")[head(facing, "snow")]
    return Layers(body.picture, _head_at(snow_head, lean, -12), Puppet().picture)


def portrait(face: str) -> Layers:
    body = Puppet()
    body.stand(BODIES["shoulders"], 0, 0)
    picture = head("down", face)
    if face == "snow":
        picture = swaps("S1 s3")[picture]
    return Layers(body.picture, _head_at(picture, 0, -3), Puppet().picture)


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
