"""Where a hero's head, hands and feet are in every frame of every animation."""

from dataclasses import dataclass, replace

from art.kit.picture import Point

FACINGS = ("down", "side", "up")

Pair = tuple[Point, Point]


@dataclass(frozen=True)
class Pose:
    """Hands and feet are listed from the left of the picture; "side" faces right."""

    hands: Pair
    feet: Pair
    lean: int = 0
    drop: int = 0
    nod: int = 0
    face: str = "smile"
    # A part of bodies.txt, and where its centre is.
    prop: tuple[str, Point] | None = None
    scarf: int | None = None


STANDING = {
    "down": Pose(((-7.5, -6.5), (7.5, -6.5)), ((-3, 0), (3, 0))),
    "side": Pose(((-3.5, -6.5), (6.5, -7.5)), ((-2, 0), (3, 0))),
    "up": Pose(((-7.5, -6.5), (7.5, -6.5)), ((-3, 0), (3, 0))),
}
# Six frames of a run: how far forward the first foot is, how high, and the body's bounce.
STRIDE = ((4, 0, 0), (1, 0, 1), (-2, -1, -1), (-4, -2, 0), (-1, -2, 1), (3, -2, -1))


def striding(pose: Pose, facing: str, frame: int) -> Pose:
    """The same upper body on running legs."""
    (reach, lift, bounce), (other_reach, other_lift, _) = STRIDE[frame], STRIDE[(frame + 3) % 6]
    feet: Pair = ((-3, lift), (3, other_lift))
    if facing == "side":
        feet = ((reach, lift), (other_reach + 1, other_lift))
    return replace(pose, feet=feet, drop=pose.drop + bounce, scarf=frame // 2 % 2)


def running(pose: Pose, facing: str) -> list[Pose]:
    return [striding(pose, facing, frame) for frame in range(len(STRIDE))]


def idle(facing: str) -> list[Pose]:
    rest = STANDING[facing]
    breath = [rest, rest, rest, replace(rest, nod=1), *[replace(rest, drop=1)] * 2]
    return [*breath, rest, replace(rest, face="blink"), *breath[2:]]


def walk(facing: str) -> list[Pose]:
    poses = []
    for pose, (reach, _, _) in zip(running(STANDING[facing], facing), STRIDE, strict=True):
        swing = round(reach / 2)
        hands: Pair = ((-7.5, -7.5 - swing), (7.5, -7.5 + swing))
        if facing == "side":
            hands = ((-2.5 - reach, -7.5), (4.5 + reach, -8.5))
        poses.append(replace(pose, hands=hands, lean=int(facing == "side")))
    return poses


def throw(facing: str) -> list[Pose]:
    """Starts with the ball just gone, as throws are instant, and ends ready for the next."""
    rest = replace(STANDING[facing], face="keen")
    if facing == "side":
        rest = replace(rest, feet=((-4, 0), (4, 0)))
        return [
            replace(rest, hands=((10.5, -13.5), (-5.5, -8.5)), lean=2),
            replace(rest, hands=((8.5, -7.5), (-6.5, -9.5)), lean=2, drop=1),
            replace(rest, hands=((1.5, -6.5), (5.5, -8.5)), lean=1),
            _holding_ball(rest, (-9.5, -11.5), (7.5, -9.5), 0),
            _holding_ball(rest, (-13.5, -15.5), (8.5, -10.5), -1),
            _holding_ball(rest, (-14.5, -17.5), (8.5, -11.5), -1),
        ]
    release = (-3.5, -5.5) if facing == "down" else (-9.5, -23.5)
    return [
        replace(rest, hands=(release, (8.5, -10.5)), lean=1, drop=1),
        replace(rest, hands=((0.5, -5.5), (8.5, -9.5)), lean=1, drop=1, nod=1),
        replace(rest, hands=((-6.5, -6.5), (7.5, -7.5))),
        _holding_ball(rest, (-10.5, -11.5), (7.5, -7.5), 0),
        _holding_ball(rest, (-13.5, -15.5), (6.5, -7.5), -1),
        _holding_ball(rest, (-14.5, -17.5), (6.5, -8.5), -1),
    ]


def _holding_ball(pose: Pose, hand: Point, other: Point, lean: int) -> Pose:
    return replace(pose, hands=(hand, other), lean=lean, prop=("snowball", (hand[0], hand[1] - 3)))


def armed(gun: str, facing: str, kick: int = 0) -> Pose:
    rest = replace(STANDING[facing], face="keen" if kick else "smile")
    match facing:
        case "side":
            prop, hands = (8 - kick, -9), ((1.5 - kick, -6.5), (7.5 - kick, -5.5))
            rest = replace(rest, lean=-(kick // 2))
        case "down":
            prop, hands = (-1, -5 - kick), ((-4.5, -8.5 - kick), (2.5, -6.5 - kick))
        case _:
            prop, hands = (12, -18 + kick), ((-4.5, -9.5), (11.5, -10.5 + kick))
    return replace(rest, hands=hands, prop=(f"{gun}.{facing}", prop))


def dig(facing: str) -> list[Pose]:
    rest = replace(STANDING[facing], face="keen", feet=((-4, 0), (4, 0)))
    strokes = (
        ("spade", (12, -7), (-1.5, -10.5), 0, -1),
        ("spade", (12, -3), (0.5, -9.5), 1, 1),
        ("spade", (12, -3), (0.5, -8.5), 2, 2),
        ("spade.full", (13, -6), (-0.5, -6.5), 1, 1),
        ("spade.full", (16, -13), (-0.5, -6.5), -1, 0),
        ("spade", (16, -15), (-0.5, -7.5), -1, -1),
    )
    return [
        replace(
            rest,
            hands=(grip, ((grip[0] + blade[0]) / 2, (grip[1] + blade[1]) / 2)),
            prop=(spade, blade),
            lean=lean,
            drop=drop,
        )
        for spade, blade, grip, lean, drop in strokes
    ]


def work(facing: str) -> list[Pose]:
    """Busy hands, for mending, unwrapping, loading and thawing."""
    rest = replace(STANDING[facing], face="keen")
    x, y, apart = {"down": (0, -7.5, 2.5), "side": (8, -9.5, 1.5), "up": (0, -12.5, 8.5)}[facing]
    lean = int(facing == "side")
    return [
        replace(rest, hands=((x - apart, y - rub), (x + apart, y + rub)), lean=lean, drop=rub % 2)
        for rub in (2, 1, -2, -1)
    ]


def push(facing: str) -> list[Pose]:
    hands: dict[str, Pair] = {
        "down": ((-4.5, -4.5), (4.5, -4.5)),
        "side": ((8.5, -9.5), (10.5, -12.5)),
        "up": ((-9.5, -18.5), (9.5, -18.5)),
    }
    lean = 2 * (facing == "side")
    pose = replace(STANDING[facing], hands=hands[facing], face="keen", lean=lean, nod=1)
    return running(pose, facing)


def hug(facing: str) -> list[Pose]:
    hands: Pair = ((8.5, -8.5), (10.5, -11.5)) if facing == "side" else ((-1.5, -8.5), (1.5, -7.5))
    pose = replace(STANDING[facing], hands=hands, face="bliss", lean=1)
    on_tiptoe = replace(pose, lean=2, feet=((-5, -3), (3, 0)))
    return [pose, on_tiptoe, replace(on_tiptoe, nod=1), on_tiptoe]


def cheer(facing: str) -> list[Pose]:
    rest = replace(STANDING[facing], face="joy")
    raised: Pair = ((-11.5, -18.5), (11.5, -18.5))
    return [
        replace(rest, hands=((-8.5, -8.5), (8.5, -8.5)), drop=2),
        replace(rest, hands=raised, drop=-3, feet=((-3, -2), (3, -2))),
        replace(rest, hands=raised, drop=-6, feet=((-4, -7), (4, -7))),
        replace(rest, hands=raised, drop=-5, feet=((-4, -5), (4, -5))),
        replace(rest, hands=((-10.5, -13.5), (10.5, -13.5)), drop=-1),
    ]


def wave(facing: str) -> list[Pose]:
    rest = replace(STANDING[facing], face="wink")
    sweep = ((11.5, -18.5), (13.5, -16.5), (13.5, -13.5), (13.5, -16.5))
    return [replace(rest, hands=(rest.hands[0], hand)) for hand in sweep]


def hurt(facing: str) -> list[Pose]:
    flung = replace(STANDING[facing], face="ouch", hands=((-10.5, -12.5), (10.5, -13.5)))
    return [
        replace(flung, lean=-2, drop=-2, feet=((-3, -1), (5, -3))),
        replace(flung, lean=-1, drop=1, nod=1),
    ]


def defeat(facing: str) -> list[Pose]:
    """A gasp, and then down on the seat of their trousers."""
    rest = replace(STANDING[facing], face="sad")
    feet: Pair = ((5, 0), (8, -1)) if facing == "side" else ((-6, 1), (6, 1))
    sitting = replace(rest, hands=((-8.5, -5.5), (8.5, -5.5)), feet=feet, drop=4)
    return [
        replace(rest, face="ouch", hands=((-8.5, -13.5), (8.5, -13.5)), drop=-1),
        replace(rest, nod=1),
        replace(rest, nod=1, drop=2),
        replace(sitting, nod=2),
        sitting,
        replace(sitting, nod=1),
    ]


def seated(facing: str) -> list[Pose]:
    feet: Pair = ((4, -1), (7, -2)) if facing == "side" else ((-4, 0), (4, 0))
    pose = replace(work(facing)[1], feet=feet, drop=2, face="smile")
    return [replace(pose, scarf=0), replace(pose, scarf=1, nod=1)]


def animations(facing: str) -> dict[str, tuple[float, list[Pose]]]:
    """The frame rate and the frames of every upright animation."""
    carry = replace(STANDING[facing], hands=((-11.5, -24.5), (11.5, -24.5)))
    throws = throw(facing)
    table: dict[str, tuple[float, list[Pose]]] = {
        "idle": (5, idle(facing)),
        "walk": (13, walk(facing)),
        "throw": (16, throws),
        "throw_walk": (16, [striding(pose, facing, i) for i, pose in enumerate(throws)]),
        "dig": (11, dig(facing)),
        "work": (10, work(facing)),
        "push": (9, push(facing)),
        "carry": (3, [carry, replace(carry, drop=1)]),
        "carry_walk": (12, running(carry, facing)),
        "hug": (4, hug(facing)),
        "cheer": (9, cheer(facing)),
        "wave": (8, wave(facing)),
        "hurt": (9, hurt(facing)),
        "defeat": (7, defeat(facing)),
        "seated": (4, seated(facing)),
    }
    for gun in ("shotgun", "rifle"):
        held = armed(gun, facing)
        table[gun] = (2, [held, replace(held, drop=1)])
        table[f"{gun}_walk"] = (13, running(held, facing))
        table[f"{gun}_fire"] = (16, [armed(gun, facing, kick) for kick in (3, 2, 1)])
    return table
