"""What a volume of the almanac is made of. `ui/<package>/almanac.py` fills one from its tables.

All its text is already translated.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from snowcastle.gui.widgets import Hint
from snowcastle.i18n import decimal, ngettext, tr
from snowcastle.render.colours import Colour
from snowcastle.render.sprites import Animation, Frame

_TABLE_FPS = 30


class Actor(NamedTuple):
    """One part of a picture. Its anchor is at x, y, and the ground is at y = 0."""

    animation: Animation
    x: int = 0
    y: int = 0
    flip: bool = False
    shadow: int = 0
    """Half its width, for a sprite that is drawn without one."""
    floats: bool = False


@dataclass(frozen=True)
class Entry:
    title: str
    about: str
    icon: Frame
    picture: Sequence[Actor]
    figures: Mapping[str, object] = field(default_factory=dict)
    """The real numbers, by label. One that is 0 or empty is left out."""
    tip: str = ""


class Control(NamedTuple):
    action: str
    note: str
    ways: Sequence[Hint]
    """One for each kind of device."""


@dataclass(frozen=True)
class Controls:
    note_heading: str
    devices: Sequence[str]
    rows: Sequence[Control]
    remark: str
    """Which of them the player can change."""


@dataclass(frozen=True)
class Chapter:
    title: str
    pages: Sequence[Entry | Controls]


@dataclass(frozen=True)
class Landscape:
    """What every picture of a volume stands in."""

    sky: Sequence[Colour]
    ground: Colour
    shade: Colour
    trees: Sequence[str]
    stars: bool = False


@dataclass(frozen=True)
class Volume:
    colour: Colour
    landscape: Landscape
    chapters: Sequence[Chapter]


def frame_table(*scenes: Animation | tuple[Animation, float]) -> Animation:
    """Plays animations one after another: each once, or for as many seconds as come with it."""
    frames: list[Frame] = []
    for scene in scenes:
        animation, seconds = (scene, scene.seconds) if isinstance(scene, Animation) else scene
        frames += (animation.at(step / _TABLE_FPS) for step in range(round(seconds * _TABLE_FPS)))
    return Animation(tuple(frames), _TABLE_FPS)


def still(frame: Frame) -> Animation:
    return Animation((frame,), 1)


def floating(icon: Frame, x: int = 0, y: int = 0) -> Actor:
    """An icon that bobs above x, y, wherever its anchor is."""
    upright = icon._replace(anchor_x=icon.width // 2, anchor_y=icon.height)
    return Actor(still(upright), x, y, floats=True)


def listed(names: Sequence[str]) -> str:
    """As in "A, B and C"."""
    *others, last = names
    if not others:
        return last
    return tr("{others} and {last}").format(others=", ".join(others), last=last)


def duration(seconds: float) -> str:
    """Empty for no time at all, so that the figure is left out."""
    minutes, rest = divmod(seconds, 60)
    if minutes > 1 and not rest:
        return ngettext("{count} minute", "{count} minutes", int(minutes)).format(
            count=int(minutes)
        )
    return tr("{seconds} s").format(seconds=decimal(seconds)) if seconds else ""


def change(factor: float) -> str:
    """1.25 reads "+25%", and 1 is left out."""
    return f"{factor - 1:+.0%}" if factor != 1 else ""
