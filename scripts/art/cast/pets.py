"""The fox, the polar bear and the kitty: a body, a head and a tail on four moving legs."""

import math
from dataclasses import dataclass

from art.cast.puppet import Animations, Puppet, leaning, parts
from art.kit.picture import Picture, blit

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
    face: str


FOX = Pet("fox", 4, (9, -6), 3, 1.1, "112", "344", "T", "fox.head.front")
BEAR = Pet("bear", 7, (12, -4), 5, 2.7, "123", "445", "3", "bear.head.front")
KITTY = Pet("kitty", 3, (7, -3), 3, 1.1, "888", "999", "1", "kitty.head")


def animations(pet: Pet) -> Animations:
    gait = [step / 6 * math.tau for step in range(6)]
    gallop = pet is not BEAR
    running = [
        _pose(pet, phase, lift=round(max(0, math.sin(phase)) * (1 + 2 * gallop))) for phase in gait
    ]
    return {
        "idle": (
            5,
            [_pose(pet, nod=nod, wag=wag) for nod, wag in ((0, 0), (0, 2), (1, 0), (1, -2))],
        ),
        "run": (14 if gallop else 7, running),
        "run_up": (14 if gallop else 7, [_end_on(pet, phase, back=True) for phase in gait]),
        "run_down": (14 if gallop else 7, [_end_on(pet, phase, back=False) for phase in gait]),
        **_trick(pet),
    }


def _trick(pet: Pet) -> Animations:
    if pet is FOX:
        barking = PARTS["fox.head.bark"]
        yaps = [_pose(pet, nod=-2, lift=lift, head=barking, wag=2) for lift in (2, 1)]
        return {"bark": (9, [_pose(pet, nod=1, wag=-2), *yaps, _pose(pet)])}
    if pet is KITTY:
        hissing, arched = PARTS["kitty.head.hiss"], PARTS["kitty.body.arched"]
        frames = [_pose(pet, lift=n, nod=1, head=hissing, body=arched, wag=n) for n in (3, 1, 0, 1)]
        return {"hiss": (10, frames)}
    roaring = PARTS["bear.head"].copy()
    roaring[6:8, 7:14] = ord("1")
    blit(roaring, PARTS["bear.roar"], 6, 6)
    swipes = ((-3, (18, -7)), (-6, (24, -18)), (-5, (25, -11)), (0, (22, -3)), (0, (16, -3)))
    return {"maul": (11, [_pose(pet, nod=nod, head=roaring, paw=paw) for nod, paw in swipes])}


def _end_on(pet: Pet, phase: float, *, back: bool) -> Picture:
    puppet = Puppet()
    lift = round(max(0, math.sin(phase)) * (1 if pet is BEAR else 2))
    girth = pet.hips + 1
    middle = -pet.leg_length - lift - girth + 2
    wag = round(2 * math.cos(phase))
    if back:
        puppet.stand(PARTS[f"{pet.name}.head.back"], 0, middle - girth + 1 + 2 * (pet is BEAR))
    elif pet is not BEAR:
        puppet.stand(leaning(PARTS[f"{pet.name}.tail"], wag), -girth, middle - girth + 1)
    for side in (-1, 1):
        x, raised = side * (girth - pet.leg_radius - 0.5), max(0, side * math.cos(phase) * 2)
        foot = -lift - pet.leg_radius - raised
        leg = puppet.limb((x, middle), (x, foot), pet.leg_radius)
        puppet.shade(leg, pet.near_fur)
        puppet.fill(leg & (puppet.ys > foot + pet.leg_radius - 1.2), pet.paw)
    puppet.shade(puppet.disc(0, middle, girth, girth - 0.5), pet.near_fur)
    if not back:
        nod = round(math.sin(phase * 2) * 0.7)
        puppet.overlay(PARTS[pet.face], 0, middle - (6 if pet is BEAR else 4) + nod)
    elif pet is BEAR:
        puppet.shade(puppet.disc(math.cos(phase), middle - 1, 2.6), "114")
    else:
        puppet.overlay(leaning(PARTS[f"{pet.name}.tail"], wag), -girth - 1, middle - 1)
    return puppet.outlined()


def _pose(
    pet: Pet,
    phase: float | None = None,
    *,
    lift: int = 0,
    nod: int = 0,
    wag: int = 0,
    head: Picture | None = None,
    body: Picture | None = None,
    paw: tuple[int, int] | None = None,
) -> Picture:
    puppet = Puppet()
    belly = -pet.leg_length - lift
    for fur, offset in ((pet.far_fur, 2), (pet.near_fur, -1)):
        for end in (-1, 1):
            hip = (end * pet.hips + offset, belly - 2)
            swing = 0 if phase is None else phase + offset * 0.9 + (end > 0) * math.pi
            reach, raised = (0, 0.0) if phase is None else (3 * math.sin(swing), math.cos(swing))
            foot = (hip[0] + round(reach), -lift - pet.leg_radius - max(0, raised * 1.5))
            leg = puppet.limb(hip, foot, pet.leg_radius)
            puppet.shade(leg, fur)
            puppet.fill(leg & (puppet.ys > foot[1] + pet.leg_radius - 1.2), pet.paw)
    if pet is not BEAR:
        tail = PARTS[f"{pet.name}.tail" if phase is None else f"{pet.name}.tail.flat"]
        puppet.stand(leaning(tail, wag), -pet.hips - tail.shape[1] // 2 - 1, belly - 2 + lift // 2)
    puppet.stand(PARTS[f"{pet.name}.body"] if body is None else body, 0, belly + (pet is BEAR))
    if paw:
        puppet.shade(puppet.limb((10, -9), paw, 2.9), pet.near_fur, edge="5")
        for claw in (-2, 0, 2):
            puppet.fill(
                puppet.thread((paw[0] + 2, paw[1] + claw), (paw[0] + 3, paw[1] + claw)), "8"
            )
    face = PARTS[f"{pet.name}.head"] if head is None else head
    puppet.stand(face, pet.chin[0], pet.chin[1] - lift + nod)
    return puppet.outlined()
