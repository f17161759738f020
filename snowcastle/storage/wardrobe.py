"""What a hero can look like, and one hero's choices."""

import functools
from dataclasses import dataclass

from snowcastle.storage.codec import did_you_mean
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT

Ramp = tuple[str, ...]
"""Colours as six hex digits, from light to dark."""


@dataclass(frozen=True)
class Wardrobe:
    hair_styles: tuple[str, ...]
    hats: tuple[str, ...]
    extras: tuple[str, ...]
    pookies: tuple[str, ...]
    drawn_in: dict[str, Ramp]
    skins: dict[str, Ramp]
    hair_colours: dict[str, Ramp]
    coats: dict[str, Ramp]
    titles: dict[str, str]
    """What players read for each choice, skins apart."""

    def choices(self) -> dict[str, tuple[str, ...]]:
        """The values that each field of a Look may take."""
        return {
            "skin": tuple(self.skins),
            "hair_style": self.hair_styles,
            "hair_colour": tuple(self.hair_colours),
            "hat": self.hats,
            "coat": tuple(self.coats),
            "extra": self.extras,
        }


@functools.cache
def wardrobe() -> Wardrobe:
    return load(Wardrobe, CONTENT / "wardrobe.toml")


def one_of(choices: tuple[str, ...], typed: str, key: str) -> str:
    if (choice := typed.strip().lower()) not in choices:
        raise ValueError(f'there is no {key} "{typed[:20]}".{did_you_mean(typed, choices)}')
    return choice


@dataclass(frozen=True)
class Look:
    skin: str
    hair_style: str
    hair_colour: str
    hat: str
    coat: str
    extra: str = "none"

    def __post_init__(self) -> None:
        for key, choices in wardrobe().choices().items():
            object.__setattr__(self, key, one_of(choices, getattr(self, key), key))


ROSIE = Look("peach", "pigtails", "ginger", "bobble", "pink")
THEO = Look("caramel", "short", "black", "antlers", "teal")
