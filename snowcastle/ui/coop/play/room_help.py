"""Shows the rooms that only change a number at work, each time that their help is felt."""

from snowcastle.render import colours
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.messages import PetActed
from snowcastle.rules.coop.shop_items import Modifier
from snowcastle.rules.engine.schedule import WaveCleared
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.timed_effects import TimedEffects

_TOSS_SECONDS, _LOVE_PAUSE = 0.8, 1.5
_ROOF = 14


class RoomHelp:
    """The room sends its badge to whoever gains by it."""

    def __init__(self, stage: PlayContext, timed_effects: TimedEffects) -> None:
        self._stage, self._game, self._timed = stage, stage.game, timed_effects
        self._love, self._love_shown_at = stage.game.state.love, -_LOVE_PAUSE

    def on_event(self, event: object) -> None:
        match event:
            case PetActed(x=x, y=y, second_trick=True):
                self._send("second_tricks", [(x, y)])
            case WaveCleared() if not self._game.outcome:
                self._send("extra_gifts", self._heroes())

    def update(self) -> None:
        before, self._love, now = self._love, self._game.state.love, self._stage.seconds
        if self._love > before and now >= self._love_shown_at + _LOVE_PAUSE:
            self._love_shown_at = now
            self._send("love_haste", self._heroes())

    def _send(self, modifier: Modifier, places: list[Point]) -> None:
        for room in self._game.buildings_that_add(modifier):
            if badge := self._game.kind_of(room).badge:
                self._timed.ripple((room.x, room.y), 40, colours.CREAM)
                for place in places:
                    self._timed.toss(badge, (room.x, room.y - _ROOF), place, _TOSS_SECONDS, None)

    def _heroes(self) -> list[Point]:
        return [(hero.x, hero.y) for hero in self._game.state.arena.heroes.values()]
