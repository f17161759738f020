"""The fox, the polar bear and the kitty: a body, a head and a tail on four moving legs."""

import math
from dataclasses import dataclass, replace

from art.cast.puppet import Animations, Puppet, View, leaning, parts
from art.kit.picture import Picture, Point

PARTS = parts("friends")


@dataclass(frozen=True)
class Pet:
    name: str
    # From the middle of the body: the hips and shoulders, and the middle of the chin.
    hips: int
    chin: tuple[int, int]
    leg_length: int
    leg_radius: float
    near_fur: str
    far_fur: str
    paw: str


@dataclass(frozen=True)
class Pose:
    stride: float | None = None
    """How far through a step it is, in radians."""
    lift: int = 0
    crouch: float = 0
    """From standing at 0 to lying on its belly at 1."""
    nod: int = 0
    wag: int = 0
    face: str = ""
    swipe: int | None = None
    """A frame of `SWIPES`."""


FOX = Pet("fox", 4, (9, -6), 3, 1.1, "112", "344", "T")
BEAR = Pet("bear", 7, (12, -4), 5, 2.7, "123", "445", "3")
KITTY = Pet("kitty", 3, (7, -3), 3, 1.1, "888", "999", "1")

TRICKS = {
    FOX: [
        Pose(nod=1, wag=-2),
        *[Pose(lift=n, nod=-2, wag=2, face="fierce") for n in (2, 1)],
        Pose(),
    ],
    BEAR: [Pose(nod=nod, face="fierce", swipe=n) for n, nod in enumerate((-3, -6, -5, 0, 0))],
    KITTY: [Pose(lift=n, nod=1, wag=n, face="fierce") for n in (3, 1, 0, 1)],
}
# The bear's shoulder, and his paw in each frame of a blow.
SWIPES: dict[View, tuple[Point, tuple[Point, ...]]] = {
    "side": ((10, -9), ((18, -7), (24, -18), (25, -11), (22, -3), (16, -3))),
    "down": ((7, -12), ((12, -14), (13, -21), (14, -12), (6, -2), (3, -2))),
    "up": ((7, -14), ((12, -15), (14, -20), (11, -24), (8, -25), (10, -19))),
}


def animations(pet: Pet, view: View) -> Animations:
    bound = 1 if pet is BEAR else 3
    strides = [step / 6 * math.tau for step in range(6)]
    running = [Pose(turn, lift=round(max(0, math.sin(turn)) * bound)) for turn in strides]
    sad = Pose(face="sad")
    poses: dict[str, tuple[float, list[Pose]]] = {
        "idle": (5, [Pose(nod=nod, wag=wag) for nod, wag in ((0, 0), (0, 2), (1, 0), (1, -2))]),
        "move": (7 if pet is BEAR else 14, running),
        "attack": (len(TRICKS[pet]) * 2.2, TRICKS[pet]),
        "hurt": (
            12,
            [
                replace(sad, lift=bound + 1, nod=-2, wag=3),
                replace(sad, lift=1, nod=-1, wag=2),
                *[replace(sad, crouch=0.7, nod=1, wag=wag) for wag in (-2, -1)],
            ],
        ),
        "defeat": (
            7,
            [replace(sad, crouch=low, nod=nod) for low, nod in ((0, 1), (0.4, 2), (1, 1), (1, 3))],
        ),
        "cheer": (10, [Pose(lift=n, nod=-1, wag=2 - n % 2 * 4) for n in (0, 3, 4, 3, 0, 1)]),
    }
    if view != "side":
        del poses["defeat"]
    return {
        name: (fps, [_draw(pet, view, pose) for pose in frames])
        for name, (fps, frames) in poses.items()
    }


def _draw(pet: Pet, view: View, pose: Pose) -> Picture:
    return (_side_on(pet, pose) if view == "side" else _end_on(pet, view, pose)).outlined()


def _side_on(pet: Pet, pose: Pose) -> Puppet:
    puppet = Puppet()
    sunk = round(pose.crouch * pet.leg_length)
    belly = sunk - pet.leg_length - pose.lift
    for fur, offset in ((pet.far_fur, 2), (pet.near_fur, -1)):
        for end in (-1, 1):
            hip = (end * pet.hips + offset, belly - 2)
            reach, raised = end * sunk * 2, 0.0
            if pose.stride is not None:
                swing = pose.stride + offset * 0.9 + (end > 0) * math.pi
                reach, raised = round(3 * math.sin(swing)), max(0, math.cos(swing) * 1.5)
            _leg(puppet, pet, fur, hip, (hip[0] + reach, -pose.lift - pet.leg_radius - raised))
    if pet is not BEAR:
        flat = pose.stride is not None or pose.crouch > 0
        tail = PARTS[f"{pet.name}.tail.flat" if flat else f"{pet.name}.tail"]
        root = belly - 2 + pose.lift // 2 + sunk // 2
        puppet.stand(leaning(tail, pose.wag), -pet.hips - tail.shape[1] // 2 - 1, root)
    body = PARTS.get(f"{pet.name}.body.{pose.face}", PARTS[f"{pet.name}.body"])
    puppet.stand(body, 0, min(0, belly + (pet is BEAR)))
    _swipe(puppet, pet, "side", pose)
    chin = min(pet.chin[1] - pose.lift + sunk + pose.nod, 2 * (pet is BEAR))
    puppet.stand(_head(pet, "side", pose.face), pet.chin[0], chin)
    return puppet


def _end_on(pet: Pet, view: View, pose: Pose) -> Puppet:
    puppet = Puppet()
    sunk = round(pose.crouch * (pet.leg_length - 1))
    girth, height = (10, 8) if pet is BEAR else (pet.hips + 1, pet.hips + 0.5)
    middle = sunk - pet.leg_length - pose.lift - math.ceil(height) + 2
    pace = 0 if pose.stride is None else math.cos(pose.stride)
    wag, head = pose.wag + round(2 * pace), _head(pet, view, pose.face)
    if view == "up":
        _swipe(puppet, pet, view, pose)
        puppet.stand(head, 0, middle - height + (2 if pet is BEAR else 1) + max(pose.nod, -1))
    elif pet is not BEAR:
        puppet.stand(leaning(PARTS[f"{pet.name}.tail"], wag), -girth, middle - girth + 1 + sunk * 2)
    for side in (-1, 1):
        x = side * (girth * 0.8 - pet.leg_radius + 0.5)
        foot = -pose.lift - pet.leg_radius - max(0, side * pace * 2)
        _leg(puppet, pet, pet.near_fur, (x, middle), (x + side * sunk, foot))
    if pet is KITTY:
        puppet.shade(puppet.disc(0, middle, girth, height), "789")
    else:
        puppet.ball(0, middle, girth, height)
    if view == "down":
        _swipe(puppet, pet, view, pose)
        nod = min(max(pose.nod, -2), 1) - round(abs(pace) * 0.7)
        puppet.overlay(head, 0, middle + nod - (5 if pet is BEAR else 4))
    elif pet is BEAR:
        puppet.ball(round(wag / 2), middle + 1, 2.9, 2.9, edge="4")
    else:
        puppet.overlay(leaning(PARTS[f"{pet.name}.tail"], wag), -girth - 1, middle - 1)
    return puppet


def _head(pet: Pet, view: View, face: str) -> Picture:
    # The kitty looks at us even from the side.
    name = f"{pet.name}.head.{'down' if pet is KITTY and view == 'side' else view}"
    return PARTS.get(f"{name}.{face}", PARTS[name])


def _leg(puppet: Puppet, pet: Pet, fur: str, hip: Point, foot: Point) -> None:
    leg = puppet.limb(hip, foot, pet.leg_radius)
    puppet.shade(leg, fur)
    puppet.fill(leg & (puppet.ys > foot[1] + pet.leg_radius - 1.2), pet.paw)


def _swipe(puppet: Puppet, pet: Pet, view: View, pose: Pose) -> None:
    if pose.swipe is None:
        return
    shoulder, paws = SWIPES[view]
    x, y = paws[pose.swipe]
    puppet.shade(puppet.limb(shoulder, (x, y), 2.9), pet.near_fur, edge="5")
    for claw in (-2, 0, 2):
        if view == "side":
            puppet.fill(puppet.thread((x + 2, y + claw), (x + 3, y + claw)), "8")
        else:
            out = 1 if y > shoulder[1] else -1
            puppet.fill(puppet.thread((x + claw, y + 2 * out), (x + claw, y + 3 * out)), "8")
