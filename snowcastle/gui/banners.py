"""Announcements, shown one at a time. Each mode gives them its look through a `BannerSkin`."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box, Hud

Size = tuple[int, int]


@dataclass(frozen=True)
class Banner:
    """Its words are already translated."""

    title: str
    line: str = ""
    colour: Colour = colours.GOLD
    icon: str = ""


class BannerSkin(ABC):
    opening_seconds = 0.2
    """Closing takes as long."""

    @abstractmethod
    def seconds(self, banner: Banner) -> float: ...

    @abstractmethod
    def size(self, banner: Banner) -> Size:
        """When it is fully open."""

    @abstractmethod
    def draw(self, hud: Hud, banner: Banner, box: Box, opened: float) -> None:
        """`opened` goes from 0 to 1, and back to 0 at the end."""


class BannerQueue:
    def __init__(self, skin: BannerSkin, most_waiting: int = 4) -> None:
        self.box: Box | None = None
        """Where the current banner was last placed."""
        self.age = 0.0
        self._skin, self._most_waiting = skin, most_waiting
        self._queue: deque[tuple[Banner, BannerSkin]] = deque()
        self._place: int | None = None

    @property
    def current(self) -> Banner | None:
        return self._queue[0][0] if self._queue else None

    @property
    def current_skin(self) -> BannerSkin | None:
        return self._queue[0][1] if self._queue else None

    def post(self, banner: Banner, skin: BannerSkin | None = None) -> None:
        """It waits its turn. In a flood, the oldest of those waiting is dropped."""
        self._queue.append((banner, skin or self._skin))
        if len(self._queue) > 1 + self._most_waiting:
            del self._queue[1]

    def interrupt(self, banner: Banner, skin: BannerSkin | None = None) -> None:
        """Shows it at once, in place of all others."""
        self.clear()
        self.post(banner, skin)

    def clear(self) -> None:
        self._queue.clear()
        self._rewind()

    def update(self, seconds: float) -> None:
        if self._queue:
            banner, skin = self._queue[0]
            self.age += seconds
            if self.age > skin.seconds(banner):
                self._queue.popleft()
                self._rewind()

    def place(
        self, places: Callable[[int, int], Sequence[Box]], harm: Callable[[Box], Any] = lambda _: 0
    ) -> None:
        """Call it in each frame, before `draw`. `places` gives the choices for a width and height.

        A banner takes the first with the least `harm`, and keeps to it while the view moves.
        """
        if self._queue:
            banner, skin = self._queue[0]
            boxes = places(*skin.size(banner))
            if self._place is None:
                self._place = boxes.index(min(boxes, key=harm))
            self.box = boxes[self._place]

    def draw(self, hud: Hud) -> None:
        if self.box:
            banner, skin = self._queue[0]
            from_an_end = min(self.age, skin.seconds(banner) - self.age)
            skin.draw(hud, banner, self.box, min(1, from_an_end / skin.opening_seconds))

    def _rewind(self) -> None:
        self.age, self.box, self._place = 0, None, None
