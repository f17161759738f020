"""Pictures that fly in an arc from one place to another: coins, items and enemies on their way."""

from collections.abc import Callable
from dataclasses import dataclass

from snowcastle.render.canvas import LABELS, Canvas
from snowcastle.rules.arena.terrain import Point

_MOST_FLIGHTS = 120


@dataclass(slots=True)
class Flight:
    picture: str
    start: Point
    end: Point
    seconds: float = 0.5
    arc: float = 20
    age: float = 0
    """Below 0 while it waits for its turn."""
    balloon: str | None = None
    on_landing: Callable[[], object] | None = None


class Flights:
    def __init__(self) -> None:
        self._flights: list[Flight] = []

    def add(self, flight: Flight) -> None:
        self._flights = [*self._flights[-_MOST_FLIGHTS:], flight]

    def update(self, seconds: float) -> None:
        for flight in self._flights:
            flight.age += seconds
            if flight.age >= flight.seconds and flight.on_landing:
                flight.on_landing()
        self._flights = [flight for flight in self._flights if flight.age < flight.seconds]

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.age >= 0:
                part = flight.age / flight.seconds
                x, y = (a + (b - a) * part for a, b in zip(flight.start, flight.end, strict=True))
                y -= 4 * flight.arc * part * (1 - part)
                leftwards = flight.end[0] < flight.start[0]
                x, y = round(x), round(y)
                frame = canvas.sprites[flight.picture].at(flight.age)
                if flight.balloon:
                    canvas.sprite(flight.balloon, x, y - frame.anchor_y + 3, glow=1, depth=LABELS)
                canvas.sprite(frame, x, y, flip=leftwards, glow=1, depth=LABELS)
