"""How a key or a pad's button is shown to a player."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.i18n import N_, tr

PadFamily = Literal["xbox", "playstation", "nintendo"]

_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *("back", "start"),
)
_PRINTED: dict[PadFamily, str] = {
    "xbox": "A B X Y LB RB LT RT View Menu",
    "playstation": "✕ ○ □ △ L1 R1 L2 R2 Share Options",
    "nintendo": "A B Y X L R ZL ZR - +",
}
_SHAPES = {"a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle")}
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
        if self.family == "playstation" and self.label in _SHAPES:
            return tr(_SHAPES[self.label])  # the fonts have no shapes
        if self.label in _BUTTONS:
            return _PRINTED[self.family].split()[_BUTTONS.index(self.label)]
        return tr(_STICKS.get(self.label, N_("the d-pad")))


def joined(keys: list[Prompt]) -> Prompt:
    """One cap for several keys."""
    labels = [key.label for key in keys]
    return Prompt(("" if set(labels) <= set("←→↑↓") else " / ").join(labels))
