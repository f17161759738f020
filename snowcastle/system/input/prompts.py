"""How a key or a pad's button is shown to a player."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.i18n import N_, tr

PadFamily = Literal["xbox", "playstation", "nintendo"]

_BUTTONS = "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start".split()  # noqa: SIM905
_PRINTED: dict[PadFamily, tuple[str, ...]] = {
    "xbox": ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu"),
    "playstation": (
        *(N_("Cross"), N_("Circle"), N_("Square"), N_("Triangle")),
        *("L1", "R1", "L2", "R2", "Share", "Options"),
    ),
    "nintendo": ("A", "B", "Y", "X", "L", "R", "ZL", "ZR", "-", "+"),
}
_STICKS = {"leftstick": N_("the left stick"), "rightstick": N_("the right stick")}


@dataclass(frozen=True)
class Prompt:
    """A key cap or a pad's button. `Inputs` and devices make the one that fits the player."""

    label: str
    """What a key cap says, or the name of a pad's button."""
    on_pad: bool = False
    family: PadFamily = "xbox"

    @property
    def words(self) -> str:
        """For use within a sentence."""
        if not self.on_pad:
            return self.label
        names = dict(zip(_BUTTONS, _PRINTED[self.family], strict=True)) | _STICKS
        return tr(names.get(self.label, N_("the d-pad")))


def joined(keys: list[Prompt]) -> Prompt:
    """One cap for several keys."""
    labels = [key.label for key in keys]
    return Prompt(("" if set(labels) <= set("←→↑↓") else " / ").join(labels))
