"""The Pookie, in every colour and mood."""

from art.cast.puppet import Animations, Puppet, leaning, parts, squashed
from art.kit.picture import blit, flip, swaps

PARTS = parts("friends")

# E is the blush, which stays pink whatever the fur.
COLOURS = {
    "pink": swaps("EP"),
    "mint": swaps("EP PT pt qe CI B3 A4"),
    "honey": swaps("EP Py po qg CY BG Ag"),
    "lilac": swaps("EP PV pv q8 C2 B3 A4"),
    "sky": swaps("EP Pj pi q6 C2 B3 A4"),
    "cocoa": swaps("ER PW pw qh 1S CG Bg AW"),
}


def animations(colour: str) -> Animations:
    breath = [("calm", 0), ("calm", 0), ("calm", 1), ("calm", 1)]
    jump = ((2, 0), (-1, 2), (-1, 4), (0, 3), (1, 0))
    moods: dict[str, tuple[float, list[Puppet]]] = {
        "idle": (4, [_pose(*frame) for frame in (*breath, ("blink", 0), *breath[1:])]),
        "cheer": (10, [_pose("joy", squash, lift, ears_up=lift > 0) for squash, lift in jump]),
        "worry": (12, [_pose("fret", 1, sway=sway, paws=4) for sway in (0, 1, 0, -1)]),
        "hide": (8, [_pose("wail", 4, sway=sway, paws=6) for sway in (0, 1)]),
        "carried": (9, [_pose("wail", n, sway=2 * n - 1, ears_up=not n) for n in (0, 1)]),
        "defeat": (5, [_pose("sob", n, paws=1, heart="heart.broken") for n in (3, 3, 1, 2, 3)]),
    }
    frames: Animations = {}
    for mood, (fps, puppets) in moods.items():
        for puppet in puppets:
            puppet.picture = COLOURS[colour][puppet.picture]
        frames[mood] = (fps, [puppet.outlined() for puppet in puppets])
    return frames


def _pose(
    face: str,
    squash: int,
    lift: int = 0,
    *,
    sway: int = 0,
    paws: int = 2,
    ears_up: bool = False,
    heart: str = "heart",
) -> Puppet:
    body = PARTS["pookie.body"].copy()
    blit(body, PARTS[f"pookie.{face}"], 3, 5)
    body = squashed(body, squash, 0.7)
    top = -lift - len(body)
    puppet = Puppet()
    puppet.stand(leaning(PARTS[f"pookie.{heart}"], sway), sway, top + 1)
    puppet.stand(body, sway, -lift)
    ear = PARTS["pookie.ear.up" if ears_up else "pookie.ear"]
    ear_top = top + (-2 if ears_up else 2)
    puppet.put(ear, sway - 11, ear_top)
    puppet.put(flip(ear), sway + 7, ear_top)
    for side in (-3, 4):
        puppet.stand(PARTS["pookie.paw"], sway + side, -lift - paws)
    return puppet
