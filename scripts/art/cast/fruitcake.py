"""The fruitcake: whole, halved and sliced."""

from art.cast.puppet import Puppet, parts
from art.cast.rig import Figure, Pose, animate, falling_apart, rigged_sheet
from art.kit.picture import Mask, shift
from art.kit.sheet import Sheet

PARTS = parts("raiders")
FRUIT = (
    (-10, 4, "R"), (-6, 1, "l"), (9, 5, "l"), (6, 1, "R"), (-11, 9, "y"), (11, 10, "R"),
    (0, 2, "y"), (-3, 8, "R"), (3, 11, "l"), (-7, 12, "l"),
)  # fmt: skip


def whole(pose: Pose) -> Puppet:
    puppet, y, x = _on_legs(pose, 7), pose.drop - 4, pose.lean // 2
    cake = puppet.box(x - 14, y - 18, x + 14, y - 4) | puppet.disc(x, y - 4, 14, 5)
    top = puppet.disc(x, y - 19, 14.5, 6)
    _bake(puppet, pose, cake | top, top, "cake", y - 11)
    puppet.shade(puppet.disc(x, y - 20, 5, 2), "wWW")
    puppet.stand(PARTS["holly"], x, y - 21 - pose.beat % 2)
    _fists(puppet, pose, 14, y - 11)
    return puppet


def half(pose: Pose) -> Puppet:
    puppet, y, x = _on_legs(pose, 4.5), pose.drop - 3, pose.lean // 2
    cake = puppet.disc(x - 8, y, 19, 20) & puppet.box(x - 9, y - 20, x + 20, y)
    _bake(puppet, pose, cake, cake & ~shift(cake, 0, 3), "cake", y - 10)
    cut = puppet.shape((x - 9, y - 20), (x - 9, y - 1), (x - 12, y - 3), (x - 12, y - 18))
    puppet.shade(cut, "CGG")
    puppet.fill(cut & ((puppet.ys - y + 2 * (puppet.xs - x)) // 1 % 7 == 0), "r")
    puppet.shade(puppet.disc(x - 3, y - 21, 2.2), "RRr")
    _fists(puppet, pose, 10, y - 8)
    return puppet


def wedge(pose: Pose) -> Puppet:
    puppet, y, x = _on_legs(pose, 2.5), pose.drop - 3, pose.lean
    cake = puppet.shape((x - 6, y - 12), (x + 5, y - 12), (2, y), (-3, y))
    _bake(puppet, pose, cake, puppet.limb((x - 5, y - 12), (x + 5, y - 12), 1.8), "slice", y - 8)
    puppet.shade(puppet.disc(x, y - 15 - round(pose.arms), 1.8), "RRr")
    return puppet


def _on_legs(pose: Pose, apart: float) -> Puppet:
    puppet = Puppet()
    for which in (-1, 1):
        x, y = pose.foot(which, apart + pose.side, 3)
        puppet.fill(puppet.limb((which * apart, -6), (x, y - 1), 1.1), "w")
        puppet.shade(puppet.disc(x + pose.side, y - 1, 1.6 + apart / 5, 1.6), "RRr")
    return puppet


def _bake(puppet: Puppet, pose: Pose, cake: Mask, icing: Mask, face: str, brow: int) -> None:
    x = pose.lean // 2
    puppet.mould(cake, "GgW", 2)
    features = PARTS[f"{face}.face{pose.face}"]
    left = x - features.shape[1] // 2 + pose.side * (1 + (face == "cake"))
    clear = puppet.box(left - 1, brow, left + features.shape[1] + 1, brow + 8) & (not pose.back)
    for across, up, key in FRUIT:
        top = pose.drop - 7 - up
        puppet.fill(cake & ~clear & puppet.box(x + across - 1, top, x + across + 1, top + 2), key)
    drips = shift(icing, 0, 2) & cake & ((puppet.xs - x) // 2 % 3 == 0)
    puppet.shade(icing | drips, "112")
    if not pose.back:
        puppet.put(features, left, brow)


def _fists(puppet: Puppet, pose: Pose, apart: float, y: float) -> None:
    for which in (-1, 1):
        puppet.shade(puppet.disc(*pose.hand(which, apart, y, 6), 2.6), "Llc", "a")


def sheet(name: str, figure: Figure) -> Sheet:
    return rigged_sheet(name, animate(figure, falling_apart), PARTS[f"{name}.icon"])
